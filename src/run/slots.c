#include "run/slots.h"

#include <stdio.h>

static void hold(SaveSlot *slot, Bytes file) {
    arena_release(&slot->arena);
    slot->file = bytes_copy(&slot->arena, file);
    save_open(&slot->save, slot->file, slot->name, &(Error){0});
}

static void keep(SaveSlot *slot, Bytes file) {
    hold(slot, file);
    slot->fresh = true;
    keeper_save(slot->keeper);
}

// The player has chosen to go back or to begin anew, but their guests have not.
static void protect_guests(const SaveSlot *slot, const Save *old, Bytes file, uint64_t seed) {
    const Slots *slots = slot->slots;
    int played = old->header.claims.guest_ticks;
    if (slot->kind == SAVE_AUTO && file.size > 0 && played > 0 &&
        (old->header.seed != seed || played != slots->guest_ticks))
        slots->owner.put_aside(slots->owner.context, old, file);
}

static bool is_beyond(const SaveHeader *header, const SaveHeader *other) {
    return header->seed == other->seed && header->caption.ticks > other->caption.ticks;
}

// A stray quick load or a forgotten window must not cost all that was played since.
static void protect_progress(Slots *slots, Bytes old_file, const Save *next) {
    SaveSlot *furthest = slots_spare(slots, SAVE_FURTHEST);
    Save old;
    if (furthest && save_open(&old, old_file, "", &(Error){0}) == ENVELOPE_SOUND &&
        is_beyond(&old.header, &next->header) && !is_beyond(&furthest->save.header, &old.header))
        keep(furthest, old_file);
}

// Leaves the slot to the save that another window has put there, unless ours is meant to follow it.
static void make_way(SaveSlot *slot, const Save *theirs) {
    if (slot->kind != SAVE_NAMED && theirs->header.seed == slot->save.header.seed)
        return;
    SaveSlot *spare = slots_spare(slot->slots, slot->kind);
    if (!spare || spare == slot)
        return;
    protect_guests(spare, &spare->save, spare->file, slot->save.header.seed);
    keep(spare, slot->file);
    slot->fresh = false;
}

static EnvelopeStatus read_stored(void *owner, Bytes file, const char *source, Error *error) {
    SaveSlot *slot = owner;
    Save stored;
    EnvelopeStatus status = save_open(&stored, file, source, error);
    if (status != ENVELOPE_SOUND)
        return status;
    if (slot->fresh && bytes_hash(file) != slot->known)
        make_way(slot, &stored);
    if (!slot->fresh) {
        hold(slot, file);
    } else if (bytes_hash(file) != slot->known) {
        protect_guests(slot, &stored, file, slot->save.header.seed);
        if (slot->kind == SAVE_AUTO)
            protect_progress(slot->slots, file, &slot->save);
    }
    slot->known = bytes_hash(file);
    return status;
}

// A copy, as the player may save again before both files are written.
static Bytes compose(void *owner, bool found) {
    (void)found;
    SaveSlot *slot = owner;
    slot->pending = bytes_hash(slot->file);
    arena_release(&slot->writing);
    return bytes_copy(&slot->writing, slot->file);
}

static void written(void *owner) {
    SaveSlot *slot = owner;
    slot->known = slot->pending;
    if (slot->fresh)
        slot->slots->owner.saved(slot->slots->owner.context, slot);
}

static void note_trouble(void *owner, StoreTrouble trouble, const char *detail) {
    SaveSlot *slot = owner;
    slot->refused |= trouble == STORE_REFUSED;
    slot->slots->owner.tell(slot->slots->owner.context, trouble, detail);
}

Slots *slots_open(Arena *arena, const char *game, SlotsOwner owner) {
    static const struct {
        const char *name;
        int count;
    } KINDS[SAVE_KIND_COUNT] = {
        {"auto", HEROES_KEPT}, {"quick", HEROES_KEPT}, {"slot", NAMED_SLOTS}, {"furthest", 1}};
    Slots *slots = ARENA_NEW(arena, Slots);
    slots->owner = owner;
    SaveSlot *slot = slots->items;
    for (SaveKind kind = 0; kind < SAVE_KIND_COUNT; kind++) {
        for (int number = 1; number <= KINDS[kind].count; number++, slot++) {
            *slot = (SaveSlot){kind, number, .slots = slots};
            snprintf(slot->name, sizeof slot->name, "saves/%s-%s-%d", game, KINDS[kind].name,
                     number);
            slot->keeper =
                keeper_open(arena, (KeeperDesc){slot->name, SAVE_MAX_SIZE, slot, read_stored,
                                                compose, written, note_trouble, slot});
        }
    }
    return slots;
}

void slots_close(Slots *slots) {
    for (int i = 0; slots && i < SLOT_TOTAL; i++) {
        arena_release(&slots->items[i].arena);
        arena_release(&slots->items[i].writing);
    }
}

int slots_list(Slots *slots, SaveSlot *list[SLOT_TOTAL]) {
    int count = 0;
    for (SaveSlot *slot = slots->items; slot < slots->items + SLOT_TOTAL; slot++) {
        if (slot->file.size == 0)
            continue;
        int at = count++;
        for (; at > 0 && list[at - 1]->save.header.serial < slot->save.header.serial; at--)
            list[at] = list[at - 1];
        list[at] = slot;
    }
    return count;
}

SaveSlot *slots_find(Slots *slots, SaveKind kind, uint64_t seed) {
    SaveSlot *list[SLOT_TOTAL];
    for (int i = 0, count = slots_list(slots, list); i < count; i++) {
        if (list[i]->kind == kind && list[i]->save.header.seed == seed)
            return list[i];
    }
    return NULL;
}

SaveSlot *slots_spare(Slots *slots, SaveKind kind) {
    SaveSlot *oldest = NULL;
    for (SaveSlot *slot = slots->items; slot < slots->items + SLOT_TOTAL; slot++) {
        if (slot->kind != kind || slot->refused)
            continue;
        if (slot->file.size == 0)
            return slot;
        if (!oldest || slot->save.header.serial < oldest->save.header.serial)
            oldest = slot;
    }
    return kind == SAVE_NAMED ? NULL : oldest;
}

SaveSlot *slots_in_turn(Slots *slots, SaveKind kind, uint64_t seed) {
    SaveSlot *slot = slots_find(slots, kind, seed);
    return slot && !slot->refused ? slot : slots_spare(slots, kind);
}

bool slots_have_autosaved(Slots *slots, const Runner *runner) {
    const SaveSlot *slot = slots_find(slots, SAVE_AUTO, runner_facts(runner)->seed);
    return slot && slot->known == bytes_hash(slot->file) &&
           slot->save.header.caption.ticks == runner_caption(runner).ticks;
}

void slots_go_back(Slots *slots, const Runner *runner, const Save *save) {
    Arena scratch = {0};
    if (runner)
        protect_progress(slots, save_make(&scratch, runner, "", 0), save);
    const SaveSlot *autosave = slots_find(slots, SAVE_AUTO, save->header.seed);
    if (autosave)
        protect_progress(slots, autosave->file, save);
    arena_release(&scratch);
}

void slots_begin_run(Slots *slots, const Runner *runner) {
    const RunFacts *facts = runner_facts(runner);
    const SaveSlot *slot = slots_find(slots, SAVE_AUTO, facts->seed);
    slots->guest_ticks = runner_claims(runner)->guest_ticks;
    // At once, as the next autosave may be the one on closing, when nobody can be told.
    if (slot && facts->resumed) {
        protect_guests(slot, &slot->save, slot->file, facts->seed);
        slots->guest_ticks = slot->save.header.claims.guest_ticks;
    }
}

void slots_save(SaveSlot *slot, const Runner *runner, const char *title) {
    SaveSlot *list[SLOT_TOTAL];
    int latest = slots_list(slot->slots, list) > 0 ? list[0]->save.header.serial : 0;
    protect_guests(slot, &slot->save, slot->file, runner_facts(runner)->seed);
    if (slot->kind == SAVE_AUTO)
        slot->slots->guest_ticks = runner_claims(runner)->guest_ticks;
    Arena scratch = {0};
    keep(slot, save_make(&scratch, runner, title, min_int(latest + 1, INT32_MAX - 1)));
    arena_release(&scratch);
}
