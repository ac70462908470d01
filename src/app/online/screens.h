// What the co-op screens of a window share. Each show_ function draws one, and moves on from it.
#pragma once

#include "app/online/hosting.h"
#include "app/online/visit.h"
#include "app/screens/dialog.h"

typedef enum {
    SCREEN_NONE,
    SCREEN_FRONT,
    SCREEN_SAVES,
    SCREEN_HOST,
    SCREEN_OWN_PASSWORD,

    SCREEN_GAMES,
    SCREEN_ADDRESS,
    SCREEN_PASSWORD,
    SCREEN_CONNECTING,
    SCREEN_CHARACTERS,
    SCREEN_NAME,
    SCREEN_REFUSED,
    SCREEN_LOST,

    SCREEN_PLAYERS,
    SCREEN_KICK,
    SCREEN_RELEASE,
    SCREEN_CHAT,
    SCREEN_PHRASES,
    SCREEN_CHAT_KEYS,
    SCREEN_COUNT,
} Screen;

struct Coop {
    CoopDesc desc;
    Play *play;
    char own_key[CLAIM_KEY_CAPACITY];
    double now;
    Screen screen;
    Phrase trouble; // to be told on this screen
    char password[PASSWORD_CAPACITY];
    char typed[PASSWORD_CAPACITY]; // a host's own password, or a line of chat

    Hosting hosting;
    const SaveSlot *slot; // to host; NULL for a new game
    bool shows_password;
    Character subject; // of a kick or a release

    Visit visit;
    Search search; // open only on SCREEN_GAMES
    char address[ADDRESS_CAPACITY];
    char name[CHARACTER_NAME_CAPACITY];
    bool knows_name; // so that the character need not be chosen
    Screen before_password;

    int lines_heard;
};

static inline Ui *ui_of(const Coop *coop) {
    return &coop->play->stage.shell->ui;
}

// In coop.c. The second shows `problem` there, in the line `key`.
void go_to(Coop *coop, Screen screen);
void go_with_trouble(Coop *coop, Screen screen, const char *key, const char *problem);

// The dialog, with any trouble in place of its note.
Dialog with_trouble(const Coop *coop, Dialog dialog);

// Makes the folder's key if there is none.
bool load_identity(Coop *coop, Identity *identity, Error *error);

// In host_screens.c.
void show_front(Coop *coop);
void show_saves(Coop *coop);
void show_host(Coop *coop);
void show_own_password(Coop *coop);
void draw_password(Coop *coop, Rect area, const char *password);
void copy_password(Coop *coop, const char *password);

// In joining.c. The last two return whether they have opened a menu.
void begin_search(Coop *coop);
void join(Coop *coop);
bool join_as_asked(Coop *coop);
bool follow_visit(Coop *coop);

// In join_screens.c.
void show_games(Coop *coop);
void show_address(Coop *coop);
void show_password(Coop *coop);
void show_connecting(Coop *coop);
void show_characters(Coop *coop);
void show_name(Coop *coop);
void show_refusal(Coop *coop);

// In players_screen.c.
const char *name_to_show(const Coop *coop, const char *name);
Phrase describe_character(const Coop *coop, const Character *character, const char *status);
void show_players(Coop *coop);
void show_confirmation(Coop *coop);

// In chat_screens.c.
void show_chat(Coop *coop);
void show_phrases(Coop *coop);
void show_chat_keys(Coop *coop);
