// The introduction, the naming of the hero, and whatever anybody has to say.

#include "games/dungeon/view/view.h"

#include "base/text.h"
#include "games/dungeon/view/wording.h"

static const float WIDEST_BOX = 720;
static const float PADDING = 16;
static const Vec2 BUTTON = {120, 36};

typedef struct {
    char picture[NAME_CAPACITY], speaker[NAME_CAPACITY];
    Phrase text;
    bool is_last;
} Page;

const char *hero_name(const DungeonView *view, const Hero *hero) {
    return companion_name(view, hero->name);
}

const char *chapter_of(const Scene *scene) {
    int deepest = ((const Sight *)scene->current)->progress.deepest;
    return LOOK_NAMES
        [((const Content *)scene->given.content)->floors[max_int(deepest - 1, 0)].look];
}

// The Duke's small talk and his reward have a section for each chapter, and a quest has two.
static Phrase section_of(const Scene *scene, Talk talk) {
    static const char *const SECTIONS[TALK_THANKS] = {
        "", "introduction", "quest", "waiting", "tale", "reward_{}", "go_on_{}", "rescued"};
    if (talk < TALK_THANKS)
        return fill_blank(SECTIONS[talk], chapter_of(scene));
    return fill_blank(talk < TALK_REQUEST ? "thanks_{}" : "request_{}",
                      QUEST_NAMES[(talk - TALK_THANKS) % QUEST_COUNT]);
}

// The gold that a talk is about, or -1.
static int sum_of(const Scene *scene, const Hero *hero) {
    const DungeonTuning *tuning = scene->given.tuning;
    if (hero->talk >= TALK_THANKS)
        return tuning->quests[(hero->talk - TALK_THANKS) % QUEST_COUNT].gold;
    return hero->talk == TALK_REWARD || hero->talk == TALK_RESCUED ? hero->receipt : -1;
}

static Page page_of(const DungeonView *view, const Scene *scene) {
    const Hero *hero = ((const Sight *)scene->current)->heroes;
    Phrase section = section_of(scene, hero->talk);
    int number = hero->talk == view->talk ? view->page + 1 : 1;
    int sum = sum_of(scene, hero);
    Text line = text_of(talk_line(view->desc.words, section.text, number, sum));
    Page page = {.is_last = !talk_line(view->desc.words, section.text, number + 1, sum)};
    text_copy(page.picture, sizeof page.picture, text_next_word(&line));
    text_copy(page.speaker, sizeof page.speaker, text_next_word(&line));
    page.text = fill_blank(text_trim(line).start,
                           sum >= 0 ? grouped_number(sum).text : hero_name(view, hero));
    return page;
}

// It stands on the speech, to one side of the Duke.
static void draw_receipt(const DungeonView *view, const Scene *scene, Rect speech) {
    const Hero *hero = ((const Sight *)scene->current)->heroes;
    const Items *items = &((const Content *)scene->given.content)->items;
    float row = min_float(28, (speech.y - scene->area.y - 40) / (float)(hero->handed_count + 2));
    float height = row * (float)(hero->handed_count + 2) + 8;
    Rect sheet = {rect_right(speech) - 230, speech.y - height - 14, 230, height};
    draw_plate(view->desc.gfx, sheet, 8, 0);
    sheet = (Rect){sheet.x + 12, sheet.y + 4, sheet.width - 24, sheet.height - 8};
    font_draw(view->desc.font, line_of(view, "receipt", "title"),
              rect_centre(rect_cut_top(&sheet, row)), inked(11, DUNGEON_SKIN.gold, ALIGN_CENTRE));
    for (int i = 0; i <= hero->handed_count; i++) {
        bool is_total = i == hero->handed_count;
        Item item = is_total ? (Item){0} : hero->handed[i];
        Rect line = rect_cut_top(&sheet, row);
        TextStyle style = inked(9.5f, is_total ? DUNGEON_SKIN.gold : PARCHMENT, ALIGN_RIGHT);
        font_draw(view->desc.font,
                  grouped_number(is_total ? hero->receipt
                                          : item_stat(items, item, STAT_BOUNTY) * item.count)
                      .text,
                  rect_point(line, 1, 0.5f), style);
        draw_sprite(view,
                    is_total ? prop(view, "coin") : item_sprite(view, item_kind(items, item.kind)),
                    rect_centre(rect_cut_left(&line, row)), row * (is_total ? 0.6f : 0.9f), WHITE);
        style.align = 0;
        style.max_width = line.width - 56;
        font_draw(view->desc.font,
                  is_total ? line_of(view, "receipt", "total") : item_title(view, items, item).text,
                  vec2(line.x + 6, rect_centre(line).y), style);
    }
}

// A guest arrives named, and has no say in the difficulty.
bool is_naming(const DungeonView *view, const Scene *scene) {
    const Sight *sight = scene->current;
    return sight->heroes->talk == TALK_INTRODUCTION && !*sight->heroes->name && !view->is_named &&
           scene->is_played && sight->seat == 0;
}

static TextStyle speech_style(const Scene *scene) {
    return (TextStyle){FACE_SERIF, scene->area.height < 450 ? 10 : 11.5f, .colour = PARCHMENT};
}

typedef struct {
    Rect box, text, button;
} Layout;

static Layout layout_of(const DungeonView *view, const Scene *scene, const Page *page) {
    Rect area = rect_inset(scene->area, 12);
    float width = min_float(area.width, WIDEST_BOX);
    bool is_wide = width > 560;
    float text_width = width - 2 * PADDING - (is_wide ? BUTTON.x + PADDING : 0);
    float text_height = max_float(
        font_wrapped_height(view->desc.font, page->text.text, text_width, speech_style(scene)), 62);
    float height = text_height + 2 * PADDING + (is_wide ? 0 : BUTTON.y + 4);
    Rect box = {rect_centre(area).x - width / 2, rect_bottom(area) - height, width, height};
    return (Layout){
        box,
        {box.x + PADDING, box.y + PADDING, text_width, text_height},
        {rect_right(box) - BUTTON.x - 12, rect_bottom(box) - BUTTON.y - 12, BUTTON.x, BUTTON.y}};
}

void draw_talk(DungeonView *view, const Scene *scene) {
    Page page = page_of(view, scene);
    float drift = 0.02f * (1 + swing(scene, 0.02f, 0));
    draw_painting(view, page.picture, rect_inset(scene->area, -drift * scene->area.height), WHITE);
    if (is_naming(view, scene) || scene->preview)
        return;
    Layout layout = layout_of(view, scene, &page);
    TextStyle style = speech_style(scene);
    style.colour = colour_fade(style.colour, 1 - fading(scene, view->page_at, 0.25f));
    draw_plate(view->desc.gfx, layout.box, 12, 0);
    font_draw_wrapped(view->desc.font, page.text.text, layout.text, style);
    const char *speaker = word_if_any(view->desc.words, "speakers", page.speaker);
    if (speaker)
        draw_name_tag(view, speaker, layout.box);
    if (((const Sight *)scene->current)->heroes->talk == TALK_REWARD)
        draw_receipt(view, scene, layout.box);
    draw_toasts(view, scene, rect_point(scene->area, 0.5f, 0.03f), scene->area.width - 30, 11);
}

static void ask_name(DungeonView *view, Ui *ui, bool with_difficulty) {
    float tabs_height = with_difficulty ? ROW_GAP + ROW_HEIGHT : 0;
    Rect room =
        ui_modal(ui, "naming", line_of(view, "menu", "name"),
                 vec2(NAME_FIELD_SIZE.x, NAME_FIELD_SIZE.y + tabs_height + ROW_GAP + ROW_HEIGHT));
    Rect footer = rect_cut_bottom(&room, ROW_HEIGHT);
    rect_cut_bottom(&room, ROW_GAP);
    Rect tabs = rect_cut_bottom(&room, tabs_height);
    bool accepted =
        ui_name_field(ui, room, view->name, sizeof view->name, line_of(view, "game", "nameless"));
    const char *labels[DIFFICULTY_COUNT];
    for (int i = 0; i < DIFFICULTY_COUNT; i++)
        labels[i] = line_of(view, "difficulties", DIFFICULTY_NAMES[i]);
    if (with_difficulty)
        ui_tabs(ui, rect_cut_bottom(&tabs, ROW_HEIGHT), labels, DIFFICULTY_COUNT,
                &view->difficulty);
    if (!ui_button(ui, footer, line_of(view, "menu", "begin")) && !accepted)
        return;
    Text name = text_trim(text_of(view->name));
    for (size_t i = 0; i < name.length; i++)
        give_order(view, ACTION_LETTER, (uint8_t)name.start[i]);
    give_order(view, ACTION_DIFFICULTY, view->difficulty + 1);
    view->is_named = true;
}

void talk_menus(DungeonView *view, const Scene *scene, Ui *ui) {
    if (is_naming(view, scene)) {
        ask_name(view, ui, chooses_difficulty(((const Sight *)scene->current)->heroes));
        return;
    }
    Page page = page_of(view, scene);
    ui_layer(ui, "talk");
    Rect button = layout_of(view, scene, &page).button;
    // A press anywhere turns the page.
    bool is_elsewhere =
        !rect_contains(button, ui->pointer) && ui->pointer_down && ui_take(ui, GESTURE_RELEASE);
    ui->pointer_down &= !is_elsewhere;
    if (!ui_button(ui, button, line_of(view, "menu", page.is_last ? "done" : "next")) &&
        !is_elsewhere)
        return;
    play_here(view, "page", 0);
    if (page.is_last) {
        give_order(view, ACTION_TALK, 1);
    } else {
        view->page++;
        view->page_at = scene->seconds;
    }
}
