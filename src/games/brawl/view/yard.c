// The seats' cards under the training yard. Pads and keys work them through seats.c.

#include "games/brawl/view/view.h"

#include "ui/prompts.h"
#include "ui/widgets.h"

#include <stdio.h>

static const float CARD_HEIGHT = 150;
static const float WIDEST_CARD = 250;

static Phrase with_prompt(const char *prompt, const char *text) {
    Phrase line;
    snprintf(line.text, sizeof line.text, "%s%s%s", prompt, *prompt ? ": " : "", text);
    return line;
}

static bool button(const BrawlView *view, Ui *ui, Rect area, const char *name, Phrase line,
                   Colour colour) {
    WidgetState state = ui_widget(ui, area, name);
    paint_pill(view, area, INK);
    gfx_box(ui->gfx, (Box){rect_inset(area, 2), colour_mix(colour, WHITE, state.focused ? 0.2f : 0),
                           11, .round = true});
    paint_text(
        view, line.text, rect_centre(area),
        (TextStyle){
            .size = 9.5f, .colour = WHITE, .align = ALIGN_CENTRE, .max_width = area.width - 16});
    return state.chosen;
}

static void draw_moves(const BrawlView *view, const Scene *scene, int seat, Rect area) {
    static const char *const SECTIONS[] = {"attack", "special", "ultimate"};
    static const int ACTIONS[] = {ACTION_FIRE, ACTION_SPECIAL, ACTION_ULTIMATE, ACTION_SHIELD};
    const Words *words = view->desc.words;
    Kind champion = view->seats[seat].champion;
    for (int i = 0; i < COUNT_OF(ACTIONS); i++) {
        bool is_own = i < COUNT_OF(SECTIONS);
        bool is_ready =
            i == 0 || !is_own ||
            brawl_can_use(sight_of(scene, seat), scene->given.tuning, seat, (Ability)(i - 1));
        Rect row = rect_cut_top(&area, 17);
        Vec2 icon = rect_centre(rect_cut_left(&row, 24));
        paint(view, "disc", icon, 0.21f, is_ready ? VIOLET : INK);
        sprite_draw(view->desc.gfx,
                    is_own ? view->parts[champion][PART_ICONS] + i
                           : paint_find(view, "icon_shield"),
                    icon, 0.33f, 0, is_ready ? WHITE : colour_mix(INK, WHITE, 0.4f));
        Phrase line = with_prompt(seats_prompt(view, scene, seat, ACTIONS[i]).text,
                                  is_own ? word_in(words, SECTIONS[i], BRAWL_KIND_NAMES[champion])
                                         : word(words, "yard.shield"));
        font_draw(view->desc.font, line.text, rect_point(row, 0, 0.5f),
                  (TextStyle){FACE_PLAIN, 8, WHITE, .max_width = row.width, .weight = 0.085f});
    }
}

static void draw_heading(BrawlView *view, Ui *ui, int seat, Rect area) {
    const Words *words = view->desc.words;
    Kind champion = view->seats[seat].champion;
    for (int step = -1; step <= 1; step += 2) {
        Rect arrow = step < 0 ? rect_cut_left(&area, 26) : rect_cut_right(&area, 26);
        WidgetState state = ui_widget(ui, rect_inset(arrow, -4),
                                      word(words, step < 0 ? "yard.previous" : "yard.next"));
        sprite_draw(ui->gfx, paint_find(view, "arrow"), rect_centre(arrow),
                    state.focused ? 0.75f : 0.6f, step < 0 ? PI : 0, GOLD);
        if (state.chosen)
            seats_swap(view, seat, step);
    }
    Vec2 face = rect_centre(rect_cut_left(&area, 46));
    paint_portrait(view, champion, seat, (Circle){face, 16}, 1);
    paint_mark(view, seat, vec2(face.x + 14, face.y + 12), 0.48f);
    paint_text(
        view, champion_name(view, champion), rect_point(area, 0.03f, 0.34f),
        (TextStyle){.size = 13, .colour = SEAT_COLOURS[seat], .max_width = 0.95f * area.width});
    font_draw(ui->font, word_in(words, "realms", BRAWL_KIND_NAMES[champion]),
              rect_point(area, 0.03f, 0.76f),
              (TextStyle){FACE_PLAIN, 7.5f, PALE, .max_width = 0.95f * area.width});
}

static void person_card(BrawlView *view, const Scene *scene, Ui *ui, int seat, Rect card) {
    const Words *words = view->desc.words;
    bool is_ready = view->seats[seat].is_ready;
    draw_heading(view, ui, seat, rect_cut_top(&card, 42));
    Rect footer = rect_cut_bottom(&card, 30);
    draw_moves(view, scene, seat, card);
    Phrase swap = seats_prompt(view, scene, seat, ROW_NEXT);
    if (*swap.text &&
        button(view, ui, rect_cut_left(&footer, 0.42f * footer.width), "",
               phrase(words, "yard.swap", swap.text), colour_mix(PLATE, VIOLET, 0.4f)))
        seats_swap(view, seat, 1);
    Phrase line = with_prompt(is_ready ? "" : seats_prompt(view, scene, seat, ACTION_READY).text,
                              word(words, is_ready ? "yard.is_ready" : "yard.ready"));
    if (button(view, ui, footer, word(words, "yard.ready"), line,
               is_ready ? colour_mix(LIME, INK, 0.25f) : VIOLET))
        seats_ready(view, seat);
}

static void bot_card(BrawlView *view, const Scene *scene, Ui *ui, int seat, Rect card) {
    const Words *words = view->desc.words;
    const Player *player = &sight_of(scene, 0)->players[seat];
    Rect footer = rect_cut_bottom(&card, 30);
    Vec2 face = rect_point(card, 0.5f, 0.3f);
    TextStyle style = {.size = 10, .colour = PALE, .align = ALIGN_CENTRE, .max_width = card.width};
    paint_portrait(view, player->champion, seat, (Circle){face, 19}, 0.7f);
    paint_mark(view, seat, vec2(face.x + 16, face.y + 14), 0.48f);
    paint_text(view, word(words, "yard.bot"), rect_point(card, 0.5f, 0.68f), style);
    paint_text(view, word_in(words, "levels", BRAWL_LEVEL_NAMES[player->level]),
               rect_point(card, 0.5f, 0.86f), style);

    bool keys_are_free = seats_of_pad(view, NO_PAD) == NO_SEAT;
    Phrase prompt = prompt_on_device(ui, &BRAWL_BINDINGS, ACTION_SHIELD, DEVICE_PAD);
    Phrase ways;
    snprintf(ways.text, sizeof ways.text, "%.99s%s%.99s", prompt.text, keys_are_free ? " / " : "",
             keys_are_free
                 ? prompt_on_device(ui, view->desc.bindings, ACTION_READY, DEVICE_KEYBOARD).text
                 : "");
    const char *key = footer.width < 100 ? (keys_are_free ? "yard.press" : "yard.pad")
                                         : (keys_are_free ? "yard.join" : "yard.join_pad");
    if (button(view, ui, footer, word(words, "yard.press"), phrase(words, key, ways.text), PLATE) &&
        keys_are_free)
        seats_take(view, scene, NO_PAD, seat);
}

static void draw_sign(BrawlView *view, const Scene *scene, Ui *ui, Rect area) {
    const Words *words = view->desc.words;
    int first = 0;
    while (first < MAX_SEATS - 1 && !view->seats[first].is_taken)
        first++;
    const char *level =
        word_in(words, "levels", BRAWL_LEVEL_NAMES[sight_of(scene, 0)->players->level]);
    if (button(view, ui, rect_cut_left(&area, min_float(0.36f * area.width, 170)),
               word(words, "actions.bots"),
               with_prompt(seats_prompt(view, scene, first, ROW_BOTS).text,
                           phrase(words, "yard.bots", level).text),
               VIOLET))
        seats_next_level(view, scene);
    rect_cut_right(&area, min_float(0.16f * area.width, 170));
    Rect sign = rect_around(rect_centre(area), vec2(min_float(area.width - 16, 400), area.height));
    Device device = ui->input->last_device;
    const char *aiming = device == DEVICE_PAD     ? "yard.on_pad"
                         : device == DEVICE_TOUCH ? "yard.on_touch"
                                                  : "yard.on_keys";
    paint_plate(view, sign, PLATE);
    paint_text(
        view, word(words, "yard.title"), rect_point(sign, 0.5f, 0.36f),
        (TextStyle){
            .size = 11, .colour = GOLD, .align = ALIGN_CENTRE, .max_width = sign.width - 16});
    font_draw(ui->font, phrase(words, aiming, prompt_for_moving(ui, view->desc.bindings).text).text,
              rect_point(sign, 0.5f, 0.76f),
              (TextStyle){FACE_PLAIN, 7.5f, WHITE, ALIGN_CENTRE, .max_width = sign.width - 12});
}

// Where room is short, the bots' cards give way to the people's.
void yard_menu(BrawlView *view, const Scene *scene, Ui *ui) {
    Rect room = rect_inset(scene->area, ROW_GAP);
    draw_sign(view, scene, ui, rect_cut_top(&room, 34));
    Rect row = rect_cut_bottom(&room, CARD_HEIGHT);
    row = rect_around(rect_centre(row),
                      vec2(min_float(row.width, MAX_SEATS * WIDEST_CARD), row.height));
    float weight = row.width < 3.4f * WIDEST_CARD ? 3.4f : 1;
    float total = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        total += view->seats[seat].is_taken ? weight : 1;
    float share = row.width / total;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        bool is_taken = view->seats[seat].is_taken;
        Rect card = rect_cut_left(&row, share * (is_taken ? weight : 1));
        card = rect_around(rect_centre(card), vec2(card.width - ROW_GAP, card.height));
        paint_plate(view, card, PLATE);
        if (is_taken)
            person_card(view, scene, ui, seat, rect_inset(card, 4));
        else
            bot_card(view, scene, ui, seat, rect_inset(card, 4));
    }
}
