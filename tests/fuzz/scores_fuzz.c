// Score tables. The first byte says what the rest is: a file, its contents, or edits to a table.

#include "fuzz/stored.h"
#include "run/scores.h"

static ScoreTable usual;

void fuzz_prepare(void) {
    for (int i = 0; i < SCORE_TABLE_SIZE / 2; i++)
        scores_enter(&usual, (ScoreEntry){"ABC", 100 * i, 600, (uint64_t)i, 0});
    stored_offer(STORED_SCORES, &SCORE_TABLE_RECORD, &usual);
}

void fuzz_take(Bytes input, Arena *arena) {
    ScoreTable table = usual;
    StoreDesc desc = {"fuzz", STORED_SCORES, &SCORE_TABLE_RECORD, .value = &table};
    if (!stored_take(desc, input, arena))
        return;
    ScoreTable ours = usual;
    scores_merge(&ours, &table);
    ScoreEntry run = {"NEW", 250, 60, 99, 0};
    int rank = scores_enter(&ours, run);
    fuzz_require(rank == NO_RANK || rank == scores_rank(&ours, run), "a run keeps its rank", NULL);
    desc.value = &ours;
    stored_keep(desc, arena);
}
