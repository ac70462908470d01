#include "support/ending.h"

#include "games/dungeon/rules/dungeon.h"
#include "run/save.h"
#include "support/scratch.h"

#include "support/test.h"

void slay_the_lich(Runner *runner) {
    const Record *record = runner_facts(runner)->rules->state;
    Dungeon *game = arena_take(scratch_arena(), record->size);
    Writer before = writer_in(scratch_arena(), SAVE_MAX_SIZE);
    Writer after = writer_in(scratch_arena(), SAVE_MAX_SIZE);
    runner_snapshot(runner, &before);
    assert_true(fields_read(record, game, writer_bytes(&before), &(Error){0}));
    game->progress.story |= 1 << STORY_LICH_KILLED;
    game->progress.ending = ENDING_TICKS - 1;
    fields_write(record, game, &after);
    assert_true(
        runner_restore(runner, writer_bytes(&after), runner_facts(runner)->tick, &(Error){0}));
}
