// What a host and a guest say to each other besides the game's own messages. docs/formats.md has
// the layouts.
#pragma once

#include "online/identity.h"

// It counts the changes to any message's layout within one release.
enum { PROTOCOL = 1 };

typedef enum {
    // In the clear. The first and the last keep their layout for ever, so that any two versions
    // can tell each other so.
    LOBBY_HELLO = 'H',     // the guest's version and public key
    LOBBY_CHALLENGE = 'Q', // the host's public key and salt
    LOBBY_PROOF = 'P',     // of the password, from each side in turn
    LOBBY_REFUSAL = 'R',   // sealed too, once there are keys

    LOBBY_IDENTITY = 'I', // the guest's signing key, and the hashes of its files
    LOBBY_ROSTER = 'L',   // the characters to choose from
    LOBBY_CHOICE = 'K',
    LOBBY_CHAT = 'T',
} LobbyType;

// They travel as their numbers: add new ones at the end.
typedef enum {
    REFUSAL_VERSION,
    REFUSAL_PASSWORD,
    REFUSAL_GUESSES,
    REFUSAL_CONTENT,
    REFUSAL_MALFORMED,
    REFUSAL_FLOOD,
    REFUSAL_SLOW,
    REFUSAL_KICKED,
    REFUSAL_REPLACED,
    REFUSAL_CLOSED,
    // After these the guest may choose again.
    REFUSAL_FULL,
    REFUSAL_OWNER,
    REFUSAL_PLAYING,
    REFUSAL_NAME,
    REFUSAL_ROSTER,
    REFUSAL_OVER,
    REFUSAL_COUNT,
} Refusal;

static inline bool is_final(Refusal refusal) {
    return refusal < REFUSAL_FULL;
}

enum { DETAIL_CAPACITY = 64 };

// A word for logs, and a sentence for players. `detail` is the other side's version, or a file.
const char *refusal_name(Refusal refusal);
Error refusal_message(Refusal refusal, const char *detail, LinkSide reader);

// VERSION, and the protocol's number after it.
void lobby_version(char version[DETAIL_CAPACITY]);

// The hashes of a game's maps and tables. The second names the first that differs, or gives NULL.
void lobby_write_files(Writer *writer, const Rules *rules);
const char *lobby_compare_files(Reader *reader, const Rules *rules);

// Whether it is plain text that fits, with something to see and no space at either end.
bool lobby_is_name(const char *name);

typedef enum { ACCESS_OWN, ACCESS_RELEASED, ACCESS_OTHERS, ACCESS_COUNT } Access;

// A character as it is offered to one guest.
typedef struct {
    Character character;
    Access access;
} Offered;

typedef struct {
    int count;
    Offered items[MAX_CHARACTERS];
} CharacterOffer;

void lobby_write_offer(Writer *writer, const CharacterOffer *offer);
bool lobby_read_offer(Reader *reader, CharacterOffer *offer);
