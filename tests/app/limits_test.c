// Input past a stated limit is refused in words, within 512 MiB. bench/input_bench.c times it.

#include "support/bulky.h"
#include "support/capped.h"
#include "support/scratch.h"

#include "support/test.h"

TEST(input_past_each_limit_is_refused_by_name) {
    const char *path = path_in(scratch_folder(), "large");
    for (const Excess *excess = EXCESSES; excess < EXCESSES + EXCESS_COUNT; excess++) {
        Arena arena = {0};
        put_file(path, excess->make(excess, &arena));
        arena_release(&arena);
        Capped run = capped_run(excess->arguments, path);
        assert_contains(run.message, excess->message);
        assert_contains(run.message, path);
        assert_int_equal(run.status, 1);
    }
}

TEST(input_without_an_end_is_refused_at_its_limit) {
    static const char *const COMMANDS[] = {"sim cosmic --tuning", "sim cosmic --input",
                                           "sim dungeon --map",   "sim dungeon --load",
                                           "replay --verify",     "check"};
    for (size_t i = 0; i < sizeof COMMANDS / sizeof *COMMANDS; i++) {
        Capped run = capped_run(COMMANDS[i], "/dev/zero");
        assert_contains(run.message, "too large; the limit is");
        assert_int_equal(run.status, 1);
    }
}

RUN_TESTS(CASE(input_past_each_limit_is_refused_by_name),
          CASE(input_without_an_end_is_refused_at_its_limit))
