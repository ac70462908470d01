// A game's stored saves: those that the player names, each hero's latest quick save and autosave,
// and the furthest moment that the player has gone back from.
#pragma once

#include "run/keeper.h"
#include "run/save.h"

typedef enum { SAVE_AUTO, SAVE_QUICK, SAVE_NAMED, SAVE_FURTHEST, SAVE_KIND_COUNT } SaveKind;

// So many heroes have an autosave and a quick save at once.
enum { HEROES_KEPT = 4, NAMED_SLOTS = 8, SLOT_TOTAL = 2 * HEROES_KEPT + NAMED_SLOTS + 1 };

typedef struct {
    SaveKind kind;
    int number; // among its kind, from 1
    Bytes file; // empty in a free slot
    Save save;

    struct Slots *slots;
    char name[32];
    Keeper *keeper;
    Arena arena, writing;
    uint64_t known;   // the hash of the stored file, as last seen
    uint64_t pending; // and of the one being written
    bool fresh;       // saved here, so the stored file is no news
    bool refused;     // its stored file is newer or unreadable, and is never written over
} SaveSlot;

typedef struct {
    StoreTell tell;
    void (*saved)(void *context, const SaveSlot *slot); // once it is safely stored
    // For an autosave that holds guests' progress, before a run without that progress replaces it.
    void (*put_aside)(void *context, const Save *save, Bytes file);
    void *context;
} SlotsOwner;

typedef struct Slots {
    SaveSlot items[SLOT_TOTAL];
    SlotsOwner owner;
    int guest_ticks; // of an autosave that the run in hand may replace without more ado
} Slots;

// Starts loading.
Slots *slots_open(Arena *arena, const char *game, SlotsOwner owner);
void slots_close(Slots *slots);

// The slots in use, latest first. Returns how many there are.
int slots_list(Slots *slots, SaveSlot *list[SLOT_TOTAL]);

// The latest slot of this kind that holds the run with this seed, or NULL.
SaveSlot *slots_find(Slots *slots, SaveKind kind, uint64_t seed);

// A free slot; or else, unless the kind is SAVE_NAMED, the oldest. It may be NULL.
SaveSlot *slots_spare(Slots *slots, SaveKind kind);

// Where the run's next autosave or quick save goes. It may be NULL.
SaveSlot *slots_in_turn(Slots *slots, SaveKind kind, uint64_t seed);

// Whether this very moment has been stored.
bool slots_have_autosaved(Slots *slots, const Runner *runner);

// Call it before a save is loaded, with the run in hand or NULL.
void slots_go_back(Slots *slots, const Runner *runner, const Save *save);

// Call it when a run begins or has been loaded.
void slots_begin_run(Slots *slots, const Runner *runner);

// If another window has taken the slot meanwhile, the save goes to a spare one, if there is any.
void slots_save(SaveSlot *slot, const Runner *runner, const char *title);
