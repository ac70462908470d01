// How the others in a fight are doing: friends, followers, a boss, and what ails the hero.

#include "games/dungeon/view/view.h"

static const Vec2 PARTY = {26, 172};
static const Vec2 MEMBER = {150, 42};
static const Vec2 COMPANION = {216, 38};
static const float NARROW_MEMBER = 112;
static const Vec2 FIRST_STATE = {274, 100};

const char *spell_icon(Spell spell) {
    static const char *const ICONS[SPELL_COUNT] = {"ember", "skill_frost", "skill_lightning"};
    return ICONS[spell];
}

Rect companions_area(const Sight *sight) {
    return (Rect){PARTY.x - 4, PARTY.y - 10, COMPANION.x,
                  COMPANION.y * (float)sight->companion_count};
}

// Under a list of friends they stand side by side, which leaves room for the chat.
Rect followers_area(const Sight *sight) {
    int count = 0;
    for (Role role = 0; role < ROLE_COUNT; role++)
        count += sight->heroes->followers[role].id != 0;
    if (sight->companion_count == 0 || count == 0)
        return (Rect){PARTY.x, PARTY.y, MEMBER.x, MEMBER.y * (float)count};
    return (Rect){PARTY.x, rect_bottom(companions_area(sight)) + 8, NARROW_MEMBER * (float)count,
                  MEMBER.y};
}

static void draw_companions(const Frame *frame) {
    Rect area = companions_area(frame->sight);
    if (area.height > 0)
        gfx_box(frame->view->desc.gfx, (Box){{area.x - 2, area.y, area.width + 10, area.height},
                                             colour_fade(INK, 0.5f),
                                             10,
                                             true,
                                             .blur = 6});
    for (int i = 0; i < frame->sight->companion_count; i++)
        draw_companion(frame->view, frame->scene, &frame->sight->companions[i],
                       rect_cut_top(&area, COMPANION.y));
}

static void draw_followers(const Frame *frame) {
    const DungeonView *view = frame->view;
    const Hero *hero = &frame->hero;
    Rect area = followers_area(frame->sight);
    for (Role role = 0; role < ROLE_COUNT; role++) {
        const Follower *follower = &hero->followers[role];
        if (follower->id == 0)
            continue;
        Rect row = frame->sight->companion_count > 0 ? rect_cut_left(&area, NARROW_MEMBER)
                                                     : rect_cut_top(&area, MEMBER.y);
        const char *name = line_of(view, "names", DUNGEON_KIND_NAMES[KIND_FOLLOWER + role]);
        const char *state = !is_with(follower) ? "hud.fallen"
                            : hero->goes_alone ? "hud.waiting"
                                               : NULL;
        TextStyle style = inked(11, is_with(follower) ? PARCHMENT : DUNGEON_SKIN.quiet, 0);
        style.max_width = row.width - ROW_GAP;
        font_draw(view->desc.font, state ? phrase(view->desc.words, state, name).text : name,
                  vec2(row.x, row.y + 9), style);
        draw_gauge(view, (Rect){row.x + 2, row.y + 23, 96, 6},
                   (float)follower->health /
                       (float)follower_prowess(hero, frame->locale.tuning, role).health,
                   HALE);
    }
}

static void draw_states(const Frame *frame) {
    const Hero *hero = &frame->hero;
    const struct {
        const char *icon;
        int amount;
    } STATES[] = {{"skill_ward", hero->ward},
                  {"hasted", hero->haste},
                  {"poisoned", hero->poison},
                  {"slowed", hero->slowness}};
    Vec2 at = FIRST_STATE;
    for (int i = 0; i < COUNT_OF(STATES); i++) {
        if (STATES[i].amount == 0)
            continue;
        draw_icon(frame->view, STATES[i].icon, at, 28, WHITE);
        at.x += 32;
    }
}

static void draw_boss(const Frame *frame, Vec2 size, const Monster *boss) {
    const DungeonView *view = frame->view;
    int phases = frame->locale.content->bestiary.phase_counts[boss->kind];
    bool is_narrow = size.x < 1200;
    Rect bar = rect_around(vec2(is_narrow ? size.x - 170 : size.x / 2 + 30, is_narrow ? 186 : 60),
                           vec2(is_narrow ? 290 : 440, 14));
    draw_plate(view->desc.gfx, rect_inset(bar, -6), 5, 0);
    draw_gauge(view, bar, (float)boss->health / (float)boss->full_health, BLOOD);
    for (int i = 1; i < phases; i++)
        gfx_fill(view->desc.gfx,
                 (Rect){rect_point(bar, (float)i / (float)phases, 0).x - 1, bar.y - 4, 3,
                        bar.height + 8},
                 BRASS);
    font_draw(view->desc.font,
              line_of(view, "monsters", DUNGEON_KIND_NAMES[KIND_MONSTER + boss->kind]),
              vec2(rect_centre(bar).x, bar.y - 22), inked(14, DUNGEON_SKIN.gold, ALIGN_CENTRE));
}

void draw_standings(const Frame *frame, Vec2 size) {
    const Floor *floor = frame->locale.floor;
    const Monster *boss = NULL;
    for (const Monster *monster = floor->monsters; monster < floor->monsters + floor->monster_count;
         monster++) {
        if (monster->mood != MOOD_IDLE && monster->mood != MOOD_DEAD &&
            nature_of(frame->locale.content, monster)->is_boss)
            boss = monster;
    }
    if (boss)
        draw_boss(frame, size, boss);
    draw_companions(frame);
    draw_followers(frame);
    draw_states(frame);
}
