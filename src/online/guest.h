// A player's way into a game on another computer: the handshake, the choice of a character, and
// then a distant client.
#pragma once

#include "net/client.h"
#include "net/usher.h"
#include "online/chat.h"
#include "online/lobby.h"
#include "online/wire.h"

typedef enum {
    GUEST_CONNECTING,
    GUEST_STRETCHING, // the password
    GUEST_PROVING,
    GUEST_CHOOSING, // a character; also after a choice has been refused
    GUEST_WAITING,
    GUEST_PLAYING,
    GUEST_GONE,
} GuestStage;

typedef struct {
    const RunFacts *own; // of a runner on the built-in maps: the game, and this side's content
    Wire wire;
    const char *password;
    Identity identity;
} GuestDesc;

typedef struct Guest Guest;

// The most that a host may send at once.
size_t guest_largest_packet(const Rules *rules);

Guest *guest_open(Arena *arena, GuestDesc desc);
void guest_close(Guest *guest);

// Call it for every tick, at guest_client's pace. The command counts only while it is playing.
void guest_tick(Guest *guest, const Command *command, double now);

GuestStage guest_stage(const Guest *guest);

// Why it is gone, or its last choice was refused; otherwise empty.
const char *guest_problem(const Guest *guest);
// REFUSAL_COUNT unless the host has said why.
Refusal guest_refusal(const Guest *guest);

const CharacterOffer *guest_offer(const Guest *guest);

// By its id. With NEW_CHARACTER, the one of that name is loaded, or else made.
void guest_choose(Guest *guest, int character, const char *name);

// Its feed holds from the first time that the guest is playing. A load welcomes it anew.
const Client *guest_client(const Guest *guest);

// Fails on text that is too long or not plain.
bool guest_say(Guest *guest, const char *text);
const Chat *guest_chat(const Guest *guest);
