#include "run/scores.h"

static const Field ENTRY_FIELDS[] = {
    FIELD_STRING("initials", ScoreEntry, initials),
    FIELD_INT("score", ScoreEntry, score, 0, INT32_MAX),
    FIELD_INT("ticks", ScoreEntry, ticks, 0, INT32_MAX),
    FIELD_BITS("seed", ScoreEntry, seed),
    FIELD_INT("revision", ScoreEntry, revision, 0, INT32_MAX),
};
static const Record ENTRY_RECORD = RECORD(ScoreEntry, ENTRY_FIELDS);

static const Field TABLE_FIELDS[] = {
    FIELD_LIST("entries", ScoreTable, entries, count, &ENTRY_RECORD),
};
const Record SCORE_TABLE_RECORD = RECORD(ScoreTable, TABLE_FIELDS);

int scores_rank(const ScoreTable *table, ScoreEntry entry) {
    for (int i = 0; i < table->count; i++) {
        const ScoreEntry *other = &table->entries[i];
        if (other->seed == entry.seed && other->score == entry.score && other->ticks == entry.ticks)
            return i;
    }
    return NO_RANK;
}

int scores_enter(ScoreTable *table, ScoreEntry entry) {
    int rank = scores_rank(table, entry);
    if (rank != NO_RANK) {
        if (entry.revision > table->entries[rank].revision)
            table->entries[rank] = entry;
        return rank;
    }
    for (rank = table->count; rank > 0 && table->entries[rank - 1].score < entry.score; rank--) {
        if (rank < SCORE_TABLE_SIZE)
            table->entries[rank] = table->entries[rank - 1];
    }
    if (rank == SCORE_TABLE_SIZE)
        return NO_RANK;
    table->entries[rank] = entry;
    table->count = min_int(table->count + 1, SCORE_TABLE_SIZE);
    return rank;
}

void scores_merge(void *table, const void *stored) {
    ScoreTable *ours = table;
    ScoreTable merged = *(const ScoreTable *)stored;
    for (int i = 0; i < ours->count; i++)
        scores_enter(&merged, ours->entries[i]);
    *ours = merged;
}
