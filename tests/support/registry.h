#pragma once

#include <QObject>

#include <memory>

namespace paralens::test {

using TestFactory = std::unique_ptr<QObject> (*)();
bool registerTest(const char* name, TestFactory factory) noexcept;

} // namespace paralens::test

/// `name` is the file's name without "_test.cpp".
#define PARALENS_TEST(name, Class)                                               \
    [[maybe_unused]] const bool name##Registered = paralens::test::registerTest( \
        #name, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
