// What every C test includes: cmocka, and the size of seeded sweeps.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

// base/error.h has its own.
#undef fail

#define TEST(name) static void name(__attribute__((unused)) void **unused)

#define RUN_TESTS(...)                                    \
    int main(void) {                                      \
        const struct CMUnitTest tests[] = {__VA_ARGS__};  \
        return cmocka_run_group_tests(tests, NULL, NULL); \
    }
#define CASE cmocka_unit_test

#define assert_near(actual, expected, tolerance) \
    assert_float_equal((float)(actual), (float)(expected), (float)(tolerance))

static inline void assert_contains(const char *text, const char *part) {
    if (!strstr(text, part))
        assert_string_equal(text, part);
}

// How many rounds a sweep makes: `full` under `./test --full`, otherwise `quick`.
static inline int sweep(int quick, int full) {
    return getenv("QUARTERS_FULL") ? full : quick;
}
