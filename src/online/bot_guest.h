// The game's bot, playing as a guest.
#pragma once

#include "online/guest.h"

typedef struct {
    Guest *guest;
    const char *name;
    void *bot;
    void *observation;
    int ticks; // played
} BotGuest;

BotGuest bot_guest_open(Arena *arena, GuestDesc desc, const char *name);

// Returns false once it is gone, or its name has been refused.
bool bot_guest_tick(BotGuest *player, double now);
