#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <type_traits>

struct sqlite3;
struct sqlite3_stmt;

namespace paralens {

/// The current row of a result. Its cells are read from left to right.
class Row {
public:
    explicit Row(sqlite3_stmt* statement) : m_statement(statement) {}

    std::int64_t integer();
    double real() { return optionalReal().value_or(0); }
    std::optional<double> optionalReal();
    std::string text();
    std::span<const std::byte> blob();

private:
    sqlite3_stmt* m_statement;
    int m_column = 0;
};

/// One SQLite connection, for one thread at a time. Values always travel as bound parameters.
class Database {
public:
    explicit Database(std::filesystem::path file);
    ~Database();
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    void runScript(const std::string& sql);

    template <class... Values>
    void forEach(const char* sql, const std::function<void(Row&)>& onRow, const Values&... values) {
        sqlite3_stmt* statement = prepared(sql);
        [[maybe_unused]] int position = 0;
        (bind(statement, ++position, values), ...);
        step(statement, onRow);
    }

    template <class... Values>
    void run(const char* sql, const Values&... values) {
        forEach(sql, {}, values...);
    }

    /// The first cell of the result, or 0 if there is no row.
    template <class... Values>
    std::int64_t integer(const char* sql, const Values&... values) {
        std::int64_t result = 0;
        forEach(sql, [&](Row& row) { result = row.integer(); }, values...);
        return result;
    }

    /// All of `work`, or none of it if it throws.
    void transaction(const std::function<void()>& work);

private:
    sqlite3_stmt* prepared(const char* sql);
    void step(sqlite3_stmt* statement, const std::function<void(Row&)>& onRow);
    [[noreturn]] void fail() const;

    static void bindInteger(sqlite3_stmt* statement, int position, std::int64_t value);
    static void bind(sqlite3_stmt* statement, int position, std::optional<double> value);
    static void bind(sqlite3_stmt* statement, int position, std::string_view value);
    static void bind(sqlite3_stmt* statement, int position, std::span<const std::byte> value);
    template <class T>
        requires std::is_integral_v<T> || std::is_enum_v<T>
    static void bind(sqlite3_stmt* statement, int position, T value) {
        bindInteger(statement, position, static_cast<std::int64_t>(value));
    }

    std::filesystem::path m_file;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> m_connection;
    std::map<std::string, sqlite3_stmt*, std::less<>> m_statements;
};

} // namespace paralens
