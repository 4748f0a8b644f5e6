#pragma once

#include <stdexcept>
#include <string>

namespace paralens {

/// The one error that core throws: what failed, why, and what the user can do about it.
class Error : public std::runtime_error {
public:
    Error(const std::string& subject, const std::string& cause, const std::string& remedy = {})
        : std::runtime_error(subject + ": " + cause + "." + (remedy.empty() ? "" : " " + remedy + ".")) {}
};

/// Unwinds a job whose user asked it to stop. Not a failure.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "Cancelled."; }
};

} // namespace paralens
