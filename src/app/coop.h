// Playing with other computers from a window: the menus for hosting and joining, the list of
// players, and chat. app/online has it, and app/offline says that a browser has not.
//
// No socket is open until the player hosts or comes to the screen for joining. A run that has been
// shared is then ticked by its Play, which ends the sharing at the title screen.
#pragma once

#include "app/screens/play.h"

typedef struct {
    const char *bind;    // the one address to listen and search at; NULL for all
    int port;            // or USUAL_PORT_WANTED
    const char *address; // to join at once, or NULL
    const char *name;    // of the character to join as, or NULL
} CoopDesc;

typedef struct Coop Coop;

// `play` may be opened and closed, but stays in place.
Coop *coop_create(Arena *arena, Play *play, CoopDesc desc);

// The data folder's public key. It stays in place, and is empty while there is none.
const char *coop_own_key(const Coop *coop);

// For REQUEST_COOP, REQUEST_PLAYERS or REQUEST_CHAT. Returns whether a menu has opened.
bool coop_open_menu(Coop *coop, Request request);

// Gives up any search, and any join that is under way.
void coop_close_menu(Coop *coop);

// Call it for every frame, drawn or not. Returns whether a menu has opened by itself.
bool coop_advance(Coop *coop, double now);

// Returns false once it is closed.
bool coop_draw_menu(Coop *coop);
void coop_draw_chat(Coop *coop);
