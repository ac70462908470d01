// A shop's screen: its keeper, the list of what is on offer, and the panel that closes a deal.

#include "games/dungeon/view/counter.h"

static const float PANEL_SHARE = 0.53f;
static const float ROW_STEP = 48;
static const float SMALL_ROW = 34;
static const float DEAL_WIDTH = 340;
static const float FIGURE_SIZE = 130;
static const Colour TOO_DEAR = HEX(0xff7878);

// The part of a painting that an upright screen shows.
static const Vec2 PORTRAIT = {0.48f, 0.62f};

typedef struct {
    Rect picture, speech, panel;
} Layout;

static Layout layout_of(const Scene *scene) {
    Rect area = rect_inset(scene->area, 8);
    Layout layout = {.picture = scene->area};
    if (area.width > area.height) {
        layout.panel = rect_cut_right(&area, min_float(area.width * PANEL_SHARE, 460));
        rect_cut_right(&area, 10);
        layout.speech = rect_cut_bottom(&area, 74);
        return layout;
    }
    float width = scene->area.width / PORTRAIT.x;
    layout.picture = (Rect){scene->area.x, scene->area.y, width, width * 9 / 16};
    rect_cut_top(&area, min_float(layout.picture.height * PORTRAIT.y, area.height * 0.32f));
    layout.speech = rect_cut_top(&area, 60);
    rect_cut_top(&area, 8);
    layout.panel = area;
    return layout;
}

void draw_shop(DungeonView *view, const Scene *scene) {
    const char *name = SPOT_NAMES[((const Sight *)scene->current)->heroes->shop];
    Layout layout = layout_of(scene);
    // On a screen of another shape, the keeper's side of the painting is the one to keep.
    Rect picture = rect_cover(layout.picture, vec2(16, 9));
    picture.x = layout.picture.x;
    picture.y = (picture.y + layout.picture.y) / 2;
    gfx_fill(view->desc.gfx, scene->area, INK);
    draw_painting(view, name, picture, WHITE);

    const char *speech = *view->refusal.text
                             ? view->refusal.text
                             : line_of(view, name, view->remark ? view->remark : chapter_of(scene));
    TextStyle style = {FACE_SERIF, 10,
                       .colour = colour_fade(PARCHMENT, 1 - fading(scene, view->page_at, 0.25f))};
    Rect inside = {layout.speech.x + 12, layout.speech.y + 12, layout.speech.width - 24,
                   layout.speech.height - 16};
    Phrase said = fill_blank(speech, hero_name(view, ((const Sight *)scene->current)->heroes));
    while (style.size > 6 &&
           font_wrapped_height(view->desc.font, said.text, inside.width, style) > inside.height)
        style.size -= 0.5f;
    draw_plate(view->desc.gfx, layout.speech, 10, 0);
    font_draw_wrapped(view->desc.font, said.text, inside, style);
    draw_name_tag(view, line_of(view, "speakers", name), layout.speech);
    draw_plate(view->desc.gfx, layout.panel, 10, 0);
}

// Returns how much room it took, to the left of `right`.
static float draw_amount(const DungeonView *view, const char *icon, const char *text, Vec2 right,
                         Colour colour) {
    TextStyle style = inked(10, colour, ALIGN_RIGHT);
    float width = font_width(view->desc.font, text, style);
    font_draw(view->desc.font, text, right, style);
    draw_icon(view, icon, vec2(right.x - width - 11, right.y), 16, WHITE);
    return width + 28;
}

static void draw_purse(const DungeonView *view, Customer customer, Rect area) {
    const Hero *hero = customer.hero;
    Vec2 right = rect_point(area, 1, 0.5f);
    right.x -= draw_amount(view, "coin", grouped_number(hero->gold).text, right, DUNGEON_SKIN.gold);
    if (hero->shop == SPOT_TEMPLE)
        right.x -= draw_amount(view, "heart", health_text(customer).text, right, PARCHMENT);
    if (hero->shop == SPOT_TRAINING)
        right.x -= draw_amount(
            view, "gem", phrase_number(view->desc.words, "shop.points", skill_points(hero)).text,
            right, PARCHMENT);
    TextStyle style = inked(12, DUNGEON_SKIN.gold, 0);
    style.max_width = right.x - area.x;
    font_draw(view->desc.font, line_of(view, "spots", SPOT_NAMES[hero->shop]),
              rect_point(area, 0, 0.5f), style);
}

static void draw_emblem(const DungeonView *view, const Scene *scene, const Row *row, Rect area) {
    if (row->figure)
        draw_portrait(view, row->figure, scene, area);
    else
        draw_sprite(view, row->icon, rect_centre(area), min_float(area.height * 0.9f, 60), WHITE);
}

static bool show_row(const DungeonView *view, const Scene *scene, Ui *ui, const Row *row,
                     Rect area) {
    WidgetState state = ui_widget(ui, area, row->title.text);
    ui_frame(ui, area, state);
    area = (Rect){area.x + 6, area.y + 3, area.width - 16, area.height - 6};
    draw_emblem(view, scene, row, rect_cut_left(&area, area.height));
    rect_cut_left(&area, 8);
    if (row->has_price && row->offer.price > 0)
        rect_cut_right(&area, draw_amount(view, "coin", grouped_number(row->offer.price).text,
                                          rect_point(area, 1, 0.5f),
                                          row->offer.refusal ? TOO_DEAR : DUNGEON_SKIN.gold));
    rect_cut_top(&area, (area.height - 35) / 2);
    bool is_out_of_reach = !row->has_price && !row->other.label;
    write_line(view, &area, row->title.text, 10.5f,
               is_out_of_reach ? DUNGEON_SKIN.quiet : row->colour);
    write_line(view, &area, row->summary.text, 8, is_out_of_reach ? DUNGEON_SKIN.quiet : PARCHMENT);
    if (state.chosen)
        ui_sound(ui, "accept");
    return state.chosen;
}

static void describe(const DungeonView *view, const Scene *scene, const Row *row, Rect area) {
    Customer customer = customer_of(scene->current, scene->given);
    const Items *items = &customer.content->items;
    const Item *worn = rival_of(items, customer.hero, row->offer.item);
    float size = row->figure ? min_float(FIGURE_SIZE, area.height) : 64;
    Rect margin = rect_cut_left(&area, size * (row->figure ? 0.85f : 1) + 12);
    draw_emblem(view, scene, row, (Rect){margin.x, margin.y, margin.width - 12, size});
    if (row->about) {
        font_draw_wrapped(view->desc.font, row->about, area,
                          (TextStyle){FACE_SERIF, 9, .colour = PARCHMENT});
        return;
    }
    if (worn && worn->kind != NO_ITEM)
        write_line(
            view, &area,
            phrase(view->desc.words, "shop.against", item_title(view, items, *worn).text).text, 8,
            DUNGEON_SKIN.quiet);
    if (row->repeats)
        font_draw_wrapped(view->desc.font, row->summary.text, area,
                          (TextStyle){FACE_SERIF, 9.5f, .colour = PARCHMENT});
    else
        write_stats(view, &area, items, row->offer.item, worn);
}

static bool offer_deed(DungeonView *view, Ui *ui, Rect area, Deed deed, int price) {
    Phrase label =
        fill_blank(line_of(view, "deeds", deed.label),
                   price > 0 ? grouped_number(price).text : line_of(view, "shop", "free"));
    if (!ui_button(ui, area, label.text))
        return false;
    for (int i = 0; i < COUNT_OF(deed.orders) && deed.orders[i].value > 0; i++)
        give_order(view, deed.orders[i].action, deed.orders[i].value);
    return true;
}

// A deal that will be refused is still sent, so that the keeper says why.
static void show_deal(DungeonView *view, const Scene *scene, Ui *ui, const Row *row) {
    Customer customer = customer_of(scene->current, scene->given);
    const Items *items = &customer.content->items;
    int deeds = (row->deal.label != NULL) + (row->other.label != NULL);
    float height = row->figure ? FIGURE_SIZE
                   : row->about
                       ? 96
                       : max_float(stats_height(items, row->offer.item,
                                                rival_of(items, customer.hero, row->offer.item)) +
                                       16,
                                   64);
    Rect room =
        ui_modal(ui, "deal", row->title.text,
                 vec2(DEAL_WIDTH, height + (deeds > 0 ? 2.0f : 1.0f) * (ROW_HEIGHT + ROW_GAP) + 4));
    Rect back = rect_cut_bottom(&room, ROW_HEIGHT);
    rect_cut_bottom(&room, ROW_GAP);
    Rect buttons = rect_cut_bottom(&room, deeds > 0 ? ROW_HEIGHT : 0);
    rect_cut_bottom(&room, deeds > 0 ? ROW_GAP : 0);
    describe(view, scene, row, room);
    bool is_over = row->deal.label &&
                   offer_deed(view, ui, rect_column(buttons, 0, deeds, ROW_GAP), row->deal,
                              row->offer.price) &&
                   (!row->repeats || row->offer.refusal);
    is_over |=
        row->other.label && offer_deed(view, ui, rect_column(buttons, deeds - 1, deeds, ROW_GAP),
                                       row->other, row->offer.price);
    if (ui_button(ui, back, word(ui->words, "menu.back")) || ui_backed(ui) || is_over)
        view->chosen_place = 0;
}

static void show_tabs(DungeonView *view, Ui *ui, Rect *room, Spot shop) {
    const char *labels[MAX_TABS];
    int count = counter_tabs(shop, labels);
    for (int i = 0; i < count; i++)
        labels[i] = line_of(view, "tabs", labels[i]);
    if (count > 0 && ui_tabs(ui, rect_cut_top(room, SMALL_ROW), labels, count, &view->tab))
        ui->layer->scroll = 0;
    rect_cut_top(room, count > 0 ? ROW_GAP : 0);
}

void shop_menus(DungeonView *view, const Scene *scene, Ui *ui) {
    Customer customer = customer_of(scene->current, scene->given);
    Rect room = rect_inset(layout_of(scene).panel, 12);
    ui_layer(ui, "shop");
    draw_purse(view, customer, rect_cut_top(&room, 20));
    rect_cut_top(&room, 6);
    show_tabs(view, ui, &room, (Spot)customer.hero->shop);
    Rect footer = rect_cut_bottom(&room, SMALL_ROW);
    rect_cut_bottom(&room, ROW_GAP);

    Row rows[MAX_ROWS];
    int count = counter_rows(view, customer, rows);
    int chosen = view->chosen_place <= count ? view->chosen_place : 0;
    bool is_short = customer.hero->shop == SPOT_TRAINING || customer.hero->shop == SPOT_TAVERN;
    float step = is_short ? clamp(room.height / (float)count, ROW_STEP, 2.4f * ROW_STEP) : ROW_STEP;
    Rect list = ui_list_begin(ui, room, (float)count * step - 4);
    for (int i = 0; i < count; i++) {
        if (rows[i].deal.orders->action == ACTION_PRAY && !rows[i].offer.refusal &&
            (i == 0 || rows[0].offer.refusal))
            ui_prefer_next(ui);
        if (show_row(view, scene, ui, &rows[i],
                     (Rect){list.x, list.y + step * (float)i, list.width, step - 4}))
            view->chosen_place = i + 1;
    }
    ui_list_end(ui);
    if (count == 0)
        ui_note(ui, &room, line_of(view, "shop", "nothing"));
    if (ui_button(ui, rect_column(footer, 0, 2, ROW_GAP), line_of(view, "pack", "title")))
        view->controls.tapped |= 1 << ROW_PACK;
    if (ui_button(ui, rect_column(footer, 1, 2, ROW_GAP), line_of(view, "shop", "leave")) ||
        ui_backed(ui))
        give_order(view, ACTION_TALK, 1);
    if (chosen > 0)
        show_deal(view, scene, ui, &rows[chosen - 1]);
}
