#include "run/slots.h"

#include <stdio.h>

static void hold(SaveSlot *slot, Bytes file) {
    arena_release(&slot->arena);
    slot->file = (Bytes){arena_copy(&slot->arena, file.data, file.size), file.size};
    save_open(&slot->save, slot->file, slot->name, &(Error){0});
}

static EnvelopeStatus read_stored(void *owner, Bytes file, const char *source, Error *error) {
    SaveSlot *slot = owner;
    EnvelopeStatus status = save_open(&(Save){0}, file, source, error);
    slot->refused = status == ENVELOPE_NEWER;
    if (status == ENVELOPE_SOUND && !slot->fresh)
        hold(slot, file);
    return status;
}

// A copy, as the player may save again before both files are written.
static Bytes compose(void *owner, bool found) {
    (void)found;
    SaveSlot *slot = owner;
    arena_release(&slot->writing);
    return (Bytes){arena_copy(&slot->writing, slot->file.data, slot->file.size), slot->file.size};
}

static void written(void *owner) {
    SaveSlot *slot = owner;
    if (slot->fresh)
        slot->slots->saved(slot->slots->context, slot);
}

Slots *slots_open(Arena *arena, const char *game, StoreTell tell,
                  void (*saved)(void *context, const SaveSlot *slot), void *context) {
    static const char *const KIND_NAMES[] = {"auto", "quick", "slot"};
    Slots *slots = ARENA_NEW(arena, Slots);
    slots->saved = saved;
    slots->context = context;
    for (int i = 0; i < SLOT_TOTAL; i++) {
        SaveSlot *slot = &slots->items[i];
        slot->kind = (SaveKind)min_int(i / HEROES_KEPT, SAVE_NAMED);
        slot->slots = slots;
        snprintf(slot->name, sizeof slot->name, "saves/%s-%s-%d", game, KIND_NAMES[slot->kind],
                 i - (int)slot->kind * HEROES_KEPT + 1);
        slot->keeper = keeper_open(arena, (KeeperDesc){slot->name, SAVE_MAX_SIZE, slot, read_stored,
                                                       compose, written, tell, context});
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
    for (SaveSlot *slot = slots->items; slot < slots->items + SLOT_TOTAL; slot++) {
        if (slot->kind == kind && slot->file.size > 0 && slot->save.header.seed == seed)
            return slot;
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

void slots_save(SaveSlot *slot, const Runner *runner, const char *title) {
    SaveSlot *list[SLOT_TOTAL];
    int latest = slots_list(slot->slots, list) > 0 ? list[0]->save.header.serial : 0;
    Arena scratch = {0};
    hold(slot, save_make(&scratch, runner, title, min_int(latest + 1, INT32_MAX - 1)));
    arena_release(&scratch);
    slot->fresh = true;
    keeper_save(slot->keeper);
}
