#include "online/lobby.h"

#include "base/assets.h"
#include "base/text.h"
#include "base/version.h"

#include <stdio.h>

static const struct {
    const char *name, *message;
} REFUSALS[REFUSAL_COUNT] = {
    [REFUSAL_VERSION] = {"version", NULL},
    [REFUSAL_PASSWORD] = {"password", "the password is wrong"},
    [REFUSAL_GUESSES] = {"guesses", "too many wrong passwords; try again in a minute"},
    [REFUSAL_CONTENT] = {"content", NULL},
    [REFUSAL_MALFORMED] = {"malformed", "a message was malformed or out of order"},
    [REFUSAL_FLOOD] = {"flood", "too many messages"},
    [REFUSAL_SLOW] = {"slow", "the answer took too long"},
    [REFUSAL_KICKED] = {"kicked", "the host has kicked this player out"},
    [REFUSAL_REPLACED] = {"replaced", "the same player has joined again from elsewhere"},
    [REFUSAL_CLOSED] = {"closed", "the host has closed the game"},
    [REFUSAL_FULL] = {"full", "the game is full: four are playing"},
    [REFUSAL_OWNER] = {"owner", "that character belongs to another player; choose another name, "
                                "or ask the host to release it"},
    [REFUSAL_PLAYING] = {"playing", "that character is being played"},
    [REFUSAL_NAME] = {"name", "a name is 1 to 31 bytes of plain text"},
    [REFUSAL_ROSTER] = {"roster", "this game has no room for another character"},
    [REFUSAL_OVER] = {"over", "this game is over"},
};

const char *refusal_name(Refusal refusal) {
    return REFUSALS[refusal].name;
}

void lobby_version(char version[DETAIL_CAPACITY]) {
    snprintf(version, DETAIL_CAPACITY, "%s (protocol %d)", VERSION, PROTOCOL);
}

Error refusal_message(Refusal refusal, const char *detail, LinkSide reader) {
    Error error;
    char own[DETAIL_CAPACITY];
    lobby_version(own);
    if (refusal == REFUSAL_VERSION)
        error_set(&error, "the host has version %s, and the guest has %s",
                  reader == SIDE_HOST ? own : detail, reader == SIDE_HOST ? detail : own);
    else if (refusal == REFUSAL_CONTENT)
        error_set(&error, "the host and the guest were built with a different assets/%s", detail);
    else
        error_set(&error, "%s", REFUSALS[refusal].message);
    return error;
}

// The maps and tables are the game's text files, less what players read and the figures' poses.
static bool is_rule_file(const Asset *file, const Rules *rules) {
    Text folder;
    Text name;
    const char *ending = strrchr(file->name, '.');
    return ending && text_split(text_of(file->name), '/', &folder, &name) &&
           text_is(folder, rules->name) && !text_is(name, "text.ini") &&
           (strcmp(ending, ".map") == 0 || strcmp(ending, ".ini") == 0);
}

void lobby_write_files(Writer *writer, const Rules *rules) {
    for (const Asset *file = ASSETS; file->name; file++) {
        if (is_rule_file(file, rules))
            write_u64(writer, bytes_hash(file->bytes));
    }
}

const char *lobby_compare_files(Reader *reader, const Rules *rules) {
    for (const Asset *file = ASSETS; file->name; file++) {
        if (is_rule_file(file, rules) && read_u64(reader) != bytes_hash(file->bytes))
            return file->name;
    }
    return NULL;
}

bool lobby_is_name(const char *name) {
    Text text = text_of(name);
    return text.length > 0 && text.length < CHARACTER_NAME_CAPACITY && text_is_plain(text) &&
           text_trim(text).length == text.length;
}

void lobby_write_offer(Writer *writer, const CharacterOffer *offer) {
    for (const Offered *item = offer->items; item < offer->items + offer->count; item++) {
        const Character *character = &item->character;
        write_u32(writer, (uint32_t)character->id);
        write_text(writer, text_is_plain(text_of(character->name)) ? character->name : "");
        write_text(writer, character->where);
        write_count(writer, (size_t)character->level);
        write_u8(writer, (uint8_t)character->seat);
        write_u8(writer, (uint8_t)item->access);
    }
}

bool lobby_read_offer(Reader *reader, CharacterOffer *offer) {
    for (offer->count = 0; reader->rest.size > 0 && offer->count < MAX_CHARACTERS; offer->count++) {
        Offered *item = &offer->items[offer->count];
        Character *character = &item->character;
        *character = (Character){.id = (int)read_u32(reader)};
        read_plain_text(reader, character->name, sizeof character->name);
        read_plain_text(reader, character->where, sizeof character->where);
        character->level = (int)read_count(reader);
        character->seat = read_u8(reader);
        item->access = read_u8(reader);
        if (reader->failed || character->seat > MAX_SEATS || item->access >= ACCESS_COUNT)
            return false;
    }
    return reader->rest.size == 0;
}
