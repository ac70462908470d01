// The screens for joining: a game, its password, and a character.

#include "app/online/screens.h"
#include "base/text.h"
#include "base/version.h"

#include <sodium.h>
#include <stdio.h>

// The list keeps its height, so that nothing moves under the pointer as games come and go.
enum { GAMES_IN_SIGHT = 3 };

static void ask_password(Coop *coop) {
    coop->before_password = coop->screen;
    coop->knows_name = false;
    sodium_memzero(coop->password, sizeof coop->password);
    go_to(coop, SCREEN_PASSWORD);
}

static bool game_button(Coop *coop, Rect area, const FoundGame *game) {
    Ui *ui = ui_of(coop);
    const Advert *advert = &game->advert;
    Phrase title = *advert->name ? phrase(ui->words, "join.game", advert->name)
                                 : phrase(ui->words, "join.new_game", "");
    Phrase status = strcmp(advert->version, VERSION) == 0
                        ? phrase_number(ui->words, "join.playing", advert->players)
                        : phrase(ui->words, "join.other_version", advert->version);
    Phrase detail;
    snprintf(detail.text, sizeof detail.text, "%s · %.100s", game->address, status.text);
    return entry_button(ui, area, title.text, detail.text);
}

void show_games(Coop *coop) {
    Ui *ui = ui_of(coop);
    const Search *search = &coop->search;
    Dialog dialog = with_trouble(
        coop, (Dialog){"join.title", word(ui->words, "join.about"), .yes = "join.by_address"});
    Rect footer;
    Rect room = dialog_begin(ui, dialog, GAMES_IN_SIGHT * ENTRY_STEP - ROW_GAP, &footer);
    if (search->count == 0)
        ui_label(ui, rect_around(rect_centre(room), vec2(room.width, ROW_HEIGHT)),
                 word(ui->words, "join.looking"), ALIGN_CENTRE, ui->skin->quiet);

    const FoundGame *chosen = NULL;
    Rect rows = ui_list_begin(ui, room, (float)search->count * ENTRY_STEP - ROW_GAP);
    for (int i = 0; i < search->count; i++)
        chosen =
            game_button(coop, entry_row(&rows), &search->games[i]) ? &search->games[i] : chosen;
    ui_list_end(ui);
    Answer answer = dialog_end(ui, dialog, footer);
    if (chosen) {
        text_copy(coop->address, sizeof coop->address, text_of(chosen->address));
        ask_password(coop);
    } else if (answer != ANSWER_NONE) {
        go_to(coop, answer == ANSWER_YES ? SCREEN_ADDRESS : SCREEN_FRONT);
    }
}

void show_address(Coop *coop) {
    Answer answer = dialog_ask(ui_of(coop), (Dialog){"join.address", .yes = "join.next"},
                               coop->address, sizeof coop->address, "join.address_hint");
    if (answer == ANSWER_YES && text_trim(text_of(coop->address)).length > 0)
        ask_password(coop);
    else if (answer == ANSWER_NO)
        go_to(coop, SCREEN_GAMES);
}

void show_password(Coop *coop) {
    Ui *ui = ui_of(coop);
    Phrase note = phrase(ui->words, "join.password_about", coop->address);
    Answer answer =
        dialog_ask(ui, with_trouble(coop, (Dialog){"join.password", note.text, .yes = "join.join"}),
                   coop->password, sizeof coop->password, "join.password_hint");
    if (answer == ANSWER_YES && *coop->password)
        join(coop);
    else if (answer == ANSWER_NO)
        go_to(coop, coop->before_password);
}

void show_connecting(Coop *coop) {
    Ui *ui = ui_of(coop);
    GuestStage stage = guest_stage(coop->visit.guest);
    Phrase note = phrase(ui->words,
                         stage == GUEST_CONNECTING ? "join.calling"
                         : stage < GUEST_CHOOSING  ? "join.proving"
                                                   : "join.entering",
                         coop->address);
    if (dialog_tell(ui, (Dialog){"join.connecting", note.text, .no = "controls.cancel"}) ==
        ANSWER_NO)
        go_to(coop, SCREEN_PASSWORD);
}

static void choose(Coop *coop, int character) {
    guest_choose(coop->visit.guest, character, coop->name);
    go_to(coop, SCREEN_CONNECTING);
}

static const char *status_of(const Offered *offered) {
    static const char *const STATUSES[ACCESS_COUNT] = {"own", "released", "others"};
    return offered->character.seat > 0 ? "playing" : STATUSES[offered->access];
}

// Those that can be taken come first, then a new one, and then the rest.
static void offer_characters(Coop *coop, Rect *rows, bool are_free) {
    const CharacterOffer *offer = guest_offer(coop->visit.guest);
    for (const Offered *each = offer->items; each < offer->items + offer->count; each++) {
        const Character *character = &each->character;
        if ((each->access != ACCESS_OTHERS && character->seat == 0) != are_free ||
            !entry_button(ui_of(coop), entry_row(rows), name_to_show(coop, character->name),
                          describe_character(coop, character, status_of(each)).text))
            continue;
        text_copy(coop->name, sizeof coop->name, text_of(character->name));
        choose(coop, character->id);
    }
}

void show_characters(Coop *coop) {
    Ui *ui = ui_of(coop);
    Dialog dialog = with_trouble(coop, (Dialog){.title = "join.characters"});
    float height = (float)(guest_offer(coop->visit.guest)->count + 1) * ENTRY_STEP - ROW_GAP;
    Rect footer;
    Rect rows = ui_list_begin(ui, dialog_begin(ui, dialog, height, &footer), height);
    offer_characters(coop, &rows, true);
    if (ui_button(ui, entry_row(&rows), word(ui->words, "join.new"))) {
        coop->name[0] = '\0';
        go_to(coop, SCREEN_NAME);
    }
    offer_characters(coop, &rows, false);
    ui_list_end(ui);
    if (dialog_end(ui, dialog, footer) == ANSWER_NO)
        go_to(coop, coop->before_password);
}

void show_name(Coop *coop) {
    Ui *ui = ui_of(coop);
    Dialog dialog = {"join.name", .yes = "join.join"};
    Rect footer;
    Rect room = dialog_begin(ui, dialog, NAME_FIELD_SIZE.y, &footer);
    bool accepted =
        ui_name_field(ui, room, coop->name, sizeof coop->name, word(ui->words, "join.name_hint"));
    Answer answer = dialog_end(ui, dialog, footer);
    if (answer == ANSWER_NO) {
        go_to(coop, SCREEN_CHARACTERS);
    } else if ((accepted || answer == ANSWER_YES) && *coop->name) {
        // The field lets no space come first.
        coop->name[text_trim(text_of(coop->name)).length] = '\0';
        choose(coop, NEW_CHARACTER);
    }
}

void show_refusal(Coop *coop) {
    bool is_lost = coop->screen == SCREEN_LOST;
    Answer answer = dialog_tell(
        ui_of(coop), (Dialog){is_lost ? "join.lost_title" : "join.failed", coop->trouble.text,
                              .yes = is_lost ? "join.rejoin" : "join.again"});
    if (answer == ANSWER_YES)
        join(coop);
    else if (answer == ANSWER_NO)
        go_to(coop, is_lost ? SCREEN_NONE : coop->before_password);
}
