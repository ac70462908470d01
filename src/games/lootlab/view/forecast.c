// The heat map and the plot of the arc.

#include "games/lootlab/view/view.h"

#include "ui/widgets.h"

#include <stdio.h>
#include <string.h>

// The arc shown is that of the furthest-flung of this many pieces.
enum { ARC_CANDIDATES = 64 };

Vec2 lab_source_home(const LabView *view, const Lab *lab) {
    for (int i = 0; i < lab->source_count; i++) {
        if ((int)lab->sources[i].kind == view->source - 1)
            return lab->sources[i].home;
    }
    return vec2(0, 0);
}

LootDrop lab_selected_drop(const LabView *view, const Lab *lab, const LabTuning *tuning) {
    if (view->source == TEST_DROP)
        return test_drop(tuning, (LootKind)view->kind);
    return source_drop(tuning, (LootSource)(view->source - 1), lab_source_home(view, lab),
                       (LootKind)view->kind);
}

static LootTrace trace_in_the_open(const void *owner, Vec2 from, float z, Vec2 heading,
                                   float distance) {
    (void)owner;
    (void)z;
    return (LootTrace){.end = vec2_advance(from, heading, distance), .ceiling = ROOM_CEILING};
}

// Each is one piece's worth.
static void drop_many(LootPool pool, LootDrop drop, int count) {
    Rng rng = rng_seeded(0, RNG_EFFECTS);
    *pool.tally = (LootTally){0};
    drop.value = 1;
    for (int i = 0; i < count; i++)
        loot_drop(pool, &rng, drop);
}

static void forecast_heat(Forecast *forecast, LootPool pool, LootDrop drop) {
    drop.origin = pool.world.nearest_open(pool.world.owner, drop.origin);
    drop_many(pool, drop, HEAT_DROPS);
    while (pool.tally->moving > 0)
        loot_step(pool);
    memset(forecast->heat, 0, sizeof forecast->heat);
    forecast->hottest = 1;
    for (int i = 0; i < HEAT_DROPS; i++) {
        Vec2 cell = vec2_scale(pool.pieces[i].position, HEAT_CELLS);
        int landed = ++forecast->heat[(int)cell.y][(int)cell.x];
        forecast->hottest = max_int(forecast->hottest, landed);
    }
}

static void forecast_arc(Forecast *forecast, LootPool pool, LootDrop drop) {
    drop_many(pool, drop, ARC_CANDIDATES);
    LootPiece furthest = pool.pieces[0];
    for (int i = 1; i < ARC_CANDIDATES; i++)
        furthest = pool.pieces[i].range > furthest.range ? pool.pieces[i] : furthest;
    pool.world.trace = trace_in_the_open;

    // Once to time it, and once more to take its points.
    *pool.tally = (LootTally){1, 1, 0};
    for (pool.pieces[0] = furthest; pool.tally->moving > 0;)
        loot_step(pool);
    forecast->arc_ticks = pool.tally->tick;
    *pool.tally = (LootTally){1, 1, 0};
    pool.pieces[0] = furthest;
    for (int point = 0; point < ARC_POINTS; point++) {
        while (pool.tally->tick * (ARC_POINTS - 1) < point * forecast->arc_ticks)
            loot_step(pool);
        forecast->arc[point] =
            vec2(vec2_distance(pool.pieces[0].position, furthest.position), pool.pieces[0].z);
    }
}

void lab_update_forecast(LabView *view, const Scene *scene) {
    Forecast *forecast = &view->forecast;
    const LabTuning *tuning = scene->given.tuning;
    int selection = (view->source * LOOT_KIND_COUNT + view->kind) * 2 + view->shows_heat;
    uint64_t of = fields_hash(&LAB_TUNING_RECORD, tuning) + (uint64_t)selection;
    if (of == forecast->of)
        return;
    forecast->of = of;
    LootTally tally;
    int next_id = 1;
    LootPool pool = {forecast->pieces, HEAT_DROPS,    &tally,
                     &next_id,         &tuning->loot, room_loot_world(scene->given.content)};
    LootDrop drop = lab_selected_drop(view, scene->current, tuning);
    if (view->shows_heat)
        forecast_heat(forecast, pool, drop);
    forecast_arc(forecast, pool, drop);
}

void lab_draw_heat(LabView *view) {
    static const Colour COOL = HEX(0x2860ff);
    static const Colour WARM = HEX(0xff4060);
    static const Colour HOT = HEX(0xfff070);
    const float side = TILE_SIZE / HEAT_CELLS;
    for (int row = 0; row < ROOM_HEIGHT * HEAT_CELLS; row++) {
        for (int column = 0; column < ROOM_WIDTH * HEAT_CELLS; column++) {
            float heat = (float)view->forecast.heat[row][column] / (float)view->forecast.hottest;
            Colour colour = colour_mix(colour_mix(COOL, WARM, 2 * heat), HOT, 2 * heat - 1);
            if (heat > 0)
                gfx_fill(
                    view->desc.gfx,
                    rect_inset((Rect){(float)column * side, (float)row * side, side, side}, 0.4f),
                    colour_fade(colour, 0.35f + 0.4f * heat));
        }
    }
}

static void write_figure(LabView *view, const char *key, float value, Rect row, float align) {
    char digits[16];
    snprintf(digits, sizeof digits, "%.2f", (double)value);
    font_draw(view->desc.font, phrase(view->desc.words, key, digits).text,
              rect_point(row, align, 0.85f),
              (TextStyle){FACE_PLAIN, 7.5f, ARCADE_SKIN.text, .align = align,
                          .max_width = row.width / 3 - 4});
}

// It is grey until the piece can be picked up.
void lab_draw_arc(LabView *view, const Scene *scene, Ui *ui, Rect area) {
    const Forecast *forecast = &view->forecast;
    const LabTuning *tuning = scene->given.tuning;
    Vec2 most = {0};
    for (int i = 0; i < ARC_POINTS; i++)
        most = vec2(max_float(most.x, forecast->arc[i].x), max_float(most.y, forecast->arc[i].y));
    gfx_box(ui->gfx, (Box){area, colour_mix(BLACK, ARCADE_SKIN.ink, 0.6f), .corner = 6});
    Rect plot = rect_inset(area, 7);
    Rect caption = rect_cut_bottom(&plot, 11);
    gfx_fill(ui->gfx, (Rect){plot.x, rect_bottom(plot), plot.width, 1},
             colour_fade(ARCADE_SKIN.line, 0.5f));

    int ready_at = ticks_from_seconds(tuning->loot.kinds[view->kind].pickup_delay);
    Vec2 last = {0};
    for (int i = 0; i < ARC_POINTS; i++) {
        Vec2 point = rect_point(plot, forecast->arc[i].x / max_float(most.x, 1),
                                1 - forecast->arc[i].y / max_float(most.y, 1));
        Vec2 along = vec2_subtract(point, last);
        bool ready = i * forecast->arc_ticks >= ready_at * (ARC_POINTS - 1);
        if (i > 0 && vec2_length(along) > 0)
            gfx_box(ui->gfx, (Box){rect_around(vec2_lerp(last, point, 0.5f),
                                               vec2(vec2_length(along) + 1, 1.8f)),
                                   ready ? LOOT_COLOURS[view->kind] : ARCADE_SKIN.quiet,
                                   .angle = atan2f(along.y, along.x)});
        last = point;
    }
    write_figure(view, "plot.height", most.y, caption, 0);
    write_figure(view, "plot.time", (float)forecast->arc_ticks / TICKS_PER_SECOND, caption,
                 ALIGN_CENTRE);
    write_figure(view, "plot.distance", most.x, caption, ALIGN_RIGHT);
}
