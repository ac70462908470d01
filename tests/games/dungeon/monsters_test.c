// Each kind's own tactics, elites and bosses, as monsters.ini describes them.

#include "support/dungeon.h"

#include "support/test.h"

enum { NEVER = 600 * TICKS_PER_SECOND };

static const char *const MONSTERS[] = {MONSTER_NAMES};

static int kind_of(const Monster *monster) {
    return KIND_MONSTER + (int)monster->kind;
}

// It is to the north of a sturdy hero, and awake.
static Monster *meet(MonsterKind kind, float distance, const char *more) {
    world_on(HALL "%s 0,%f facing=180 %s", MONSTERS[kind], (double)-distance, more);
    world_toughen();
    world_run_until(EVENT_NOTICE, KIND_MONSTER + (int)kind, NOTHING);
    return world_monster(0);
}

static void await_warning(const Monster *monster, Move move) {
    for (int tick = 0; monster->mood != MOOD_WINDING_UP || monster->move != move; tick++) {
        assert_true(tick < 30 * TICKS_PER_SECOND);
        world_run(1, NOTHING);
    }
}

static void await_release(const Monster *monster, Command command) {
    world_run_until(EVENT_SHOT, kind_of(monster), command);
}

static int harm_taken(void) {
    return world_total(EVENT_HIT, KIND_HERO);
}

static float distance_of(const Monster *monster) {
    return vec2_distance(monster->body.position, world_hero(0)->body.position);
}

static int swing(void) {
    int before = world_harm_to(0);
    world_run_until(EVENT_HIT, kind_of(world_monster(0)), holding(ACTION_FIRE));
    return world_harm_to(0) - before;
}

static int cast_ember(void) {
    int before = world_harm_to(0);
    world_press(ACTION_CAST);
    world_run_until(EVENT_HIT, kind_of(world_monster(0)), NOTHING);
    return world_harm_to(0) - before;
}

// The monster has just begun to warn of this move, and will make no other.
static Monster *provoke(MonsterKind kind, int phase, Move move) {
    const Nature *nature = &world_nature(kind)[phase];
    Monster *monster = meet(kind, move == MOVE_SLAM ? 2.2f : 6, "");
    *monster = (Monster){monster->id,
                         kind,
                         monster->body,
                         .health = monster->health,
                         .full_health = monster->health,
                         .phase = phase,
                         .mood = MOOD_CHASING,
                         .recharge = (int)move == nature->attack ? NEVER : 0,
                         .turn = (int)move == nature->other,
                         .in_sight = true,
                         .direct = true};
    world_forget();
    await_warning(monster, move);
    assert_int_equal(world_count(EVENT_WARN, kind_of(monster)), 1);
    world_tuning()->monsters[kind].pause = 60;
    return monster;
}

// The hero reacts a fifth of a second after the warning. Returns the harm done.
static int answer(Monster *monster, Command before, Command after) {
    int ticks = ticks_from_seconds(0.2f);
    world_run(ticks, NOTHING);
    ticks += world_run_until(EVENT_SHOT, kind_of(monster), before);
    assert_true(ticks >= ticks_from_seconds(world_tuning()->monsters[monster->kind].windup));
    assert_int_equal(harm_taken(), 0);
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        monster->pause = monster->mood == MOOD_CHASING ? NEVER : monster->pause;
        world_run(1, after);
    }
    return harm_taken();
}

static bool is_marked(Vec2 point) {
    const Floor *floor = world_floor();
    bool marked = false;
    for (const Shot *shot = floor->shots; shot < floor->shots + floor->shot_count; shot++)
        marked |= vec2_distance(shot->position.at, point) < THUNDER_RADIUS + BODY_RADIUS;
    return marked;
}

// A storm also strikes where the hero is going, so the way out is to look at the ground.
static bool finds_unmarked_ground(Monster *monster) {
    await_release(monster, NOTHING);
    world_run(BLOW_TICK + ticks_from_seconds(0.2f), NOTHING);
    Vec2 refuge = {0};
    for (int degrees = 0; degrees < 360 && is_marked(refuge); degrees += 10)
        refuge = vec2_scale(vec2_from_angle((float)degrees * DEGREE), THUNDER_RADIUS + 0.6f);
    while (world_floor()->shot_count > 0) {
        Command command = {0};
        command_steer(&command, vec2_limit(vec2_subtract(refuge, world_hero(0)->body.position), 1));
        world_run(1, command);
    }
    return harm_taken() == 0;
}

// By walking back or to one side.
static bool can_be_escaped(MonsterKind kind, int phase, Move move) {
    static const int WAYS[] = {ACTION_DOWN, ACTION_LEFT, ACTION_RIGHT};
    if (move == MOVE_STORM)
        return finds_unmarked_ground(provoke(kind, phase, move));
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
        if (answer(provoke(kind, phase, move), holding(WAYS[i]), holding(WAYS[i])) == 0)
            return true;
    }
    return false;
}

static void assert_fair(MonsterKind kind, int phase, Move move) {
    if (move == MOVE_NONE || move == MOVE_MEND || move == MOVE_SUMMON || move == MOVE_BLINK)
        return;
    Command block = holding(ACTION_BLOCK);
    bool hurts = answer(provoke(kind, phase, move), NOTHING, NOTHING) > 0;
    bool is_blocked = answer(provoke(kind, phase, move), block, block) == 0;
    if (hurts && is_blocked == (move <= MOVE_NOVA) && can_be_escaped(kind, phase, move))
        return;
    print_error("%s.%d: hurts %d, blocked %d\n", MONSTERS[kind], phase + 1, hurts, is_blocked);
    assert_string_equal(MOVE_NAMES[move], "fair");
}

TEST(every_attack_is_announced_can_be_escaped_and_is_blocked_only_if_a_blow_or_a_missile) {
    for (MonsterKind kind = 0; kind < MONSTER_KIND_COUNT; kind++) {
        for (int phase = 0; phase < world_phases(kind); phase++) {
            const Nature *nature = &world_nature(kind)[phase];
            assert_fair(kind, phase, (Move)nature->attack);
            assert_fair(kind, phase, (Move)nature->special);
            assert_fair(kind, phase, (Move)nature->other);
        }
    }
}

TEST(one_that_shoots_keeps_its_distance_and_a_hit_breaks_off_its_shot) {
    Monster *archer = meet(MONSTER_ARCHER, 2, "");
    await_warning(archer, MOVE_SHOT);
    swing();
    assert_int_equal(archer->mood, MOOD_STAGGERED);
    assert_int_equal(world_count(EVENT_SHOT, kind_of(archer)), 0);
    world_wait(10);
    assert_true(distance_of(archer) > 4);
}

static float stride(void) {
    world_put(0, vec2(15, 15), NORTH);
    world_run(TICKS_PER_SECOND, holding(ACTION_UP));
    return 15 - world_hero(0)->body.position.y;
}

TEST(a_spiders_web_slows_the_hero_a_while) {
    provoke(MONSTER_SPIDER, 0, MOVE_SHOT);
    world_run_until(EVENT_HIT, KIND_HERO, NOTHING);
    world_floor()->monster_count = 0;
    float slowed = stride();
    world_wait(5);
    assert_true(slowed > 0 && stride() > 1.5f * slowed);
}

TEST(a_toads_venom_leaves_the_last_point_of_health_and_a_potion_cures_it) {
    provoke(MONSTER_TOAD, 0, MOVE_SHOT);
    world_run_until(EVENT_HIT, KIND_HERO, NOTHING);
    world_floor()->monster_count = 0;
    Hero *hero = world_hero(0);
    hero->health = 3;
    world_wait(3);
    assert_true(hero->health == 1 && hero->poison > 0);
    world_press(ACTION_POTION);
    world_wait(1);
    assert_int_equal(hero->health, 1 + world_item("potion_red")->stats[STAT_HEALTH]);
}

TEST(a_cultist_mends_its_friends_but_not_itself_or_a_boss) {
    Monster *cultist = meet(MONSTER_CULTIST, 8, "\nskeleton 2,-9\nwarden -3,-12");
    world_make_dummies();
    for (int i = 0; i < 3; i++)
        world_monster(i)->health = 1;
    await_warning(cultist, MOVE_MEND);
    world_run_until(EVENT_HEAL, ANY_KIND, NOTHING);
    assert_true(cultist->health == 1 && world_monster(2)->health == 1);
    assert_true(world_monster(1)->health > 1);
}

TEST(a_slime_splits_unless_a_spell_kills_it) {
    meet(MONSTER_SLIME, 2, "")->health = 1;
    swing();
    assert_int_equal(world_count_living(), world_nature(MONSTER_SLIME)->minions);
    assert_non_null(world_living(MONSTER_OOZE));
    meet(MONSTER_SLIME, 5, "")->health = 1;
    cast_ember();
    assert_int_equal(world_count_living(), 0);
}

TEST(a_gator_that_charges_and_misses_reels_and_takes_double) {
    Monster *gator = provoke(MONSTER_GATOR, 0, MOVE_CHARGE);
    await_release(gator, NOTHING);
    world_put(0, vec2(9, 0), NORTH);
    while (gator->mood == MOOD_STRIKING)
        world_run(1, NOTHING);
    assert_true(gator->body.position.y > 0);
    world_put(0, vec2_add(gator->body.position, vec2(0, 2)), NORTH);
    assert_int_equal(swing(), 2 * world_prowess().sword);
}

TEST(a_ghoul_is_healed_by_the_harm_that_it_does_and_not_by_a_blocked_blow) {
    Monster *ghoul = meet(MONSTER_GHOUL, 2, "");
    ghoul->full_health = STURDY;
    ghoul->health = 1;
    world_run_until(EVENT_HIT, KIND_HERO, NOTHING);
    int health = 1 + harm_taken() * world_nature(MONSTER_GHOUL)->leech / 100;
    assert_true(health > 1 && ghoul->health == health);
    world_put(0, vec2_advance(ghoul->body.position, vec2(0, 1), 3), NORTH);
    await_release(ghoul, NOTHING);
    world_run_until(EVENT_BLOCK, KIND_HERO, holding(ACTION_BLOCK));
    assert_int_equal(ghoul->health, health);
}

TEST(each_kind_takes_its_share_of_steel_and_of_magic_and_less_from_the_front) {
    for (int i = 0; i < 2 * MONSTER_KIND_COUNT; i++) {
        const Nature *nature = world_nature((MonsterKind)(i / 2));
        float side = i % 2 ? (float)nature->front / 100 : 1;
        for (int is_magic = 0; is_magic < 2; is_magic++) {
            world_on(HALL "%s 0,-2.6 facing=%d", MONSTERS[i / 2], i % 2 ? SOUTH : NORTH);
            world_make_dummies();
            world_tuning()->sword.reach = 3;
            int whole = is_magic ? world_prowess().spell * nature->magic
                                 : world_prowess().sword * nature->steel;
            int harm = is_magic ? cast_ember() : swing();
            assert_near(harm, (float)whole * side / 100, 0.51);
        }
    }
    assert_true(world_nature(MONSTER_WRAITH)->steel < world_nature(MONSTER_WRAITH)->magic);
}

TEST(a_golem_turns_too_slowly_to_guard_its_back) {
    Monster *golem = meet(MONSTER_GOLEM, 2, "");
    golem->pause = NEVER;
    golem->mood = MOOD_CHASING;
    world_put(0, vec2(0, -4), SOUTH);
    assert_int_equal(swing(), world_prowess().sword);
}

TEST(a_wraith_blinks_to_the_heros_side_and_an_imp_away) {
    Monster *wraith = meet(MONSTER_WRAITH, 10, "");
    world_run_until(EVENT_TELEPORT, kind_of(wraith), NOTHING);
    assert_true(distance_of(wraith) < world_tuning()->monsters[MONSTER_WRAITH].reach + CELL_SIZE);
    assert_false(body_faces(&world_hero(0)->body, wraith->body.position, 90));
    await_warning(wraith, MOVE_BLOW);
    assert_int_equal(harm_taken(), 0);

    Monster *imp = meet(MONSTER_IMP, 2, "");
    world_run_until(EVENT_TELEPORT, kind_of(imp), NOTHING);
    assert_true(distance_of(imp) > 6);
}

TEST(a_skull_hurts_its_friends_however_it_dies_and_the_hero_only_after_a_warning) {
    for (int is_shot = 0; is_shot < 2; is_shot++) {
        Monster *skull = meet(MONSTER_SKULL, 1.5f, "\ngator 1.8,-1.5 facing=90");
        world_tuning()->monsters[MONSTER_GATOR] = (MonsterTuning){.windup = 5};
        if (is_shot)
            world_doom(skull);
        world_run_until(EVENT_KILL, kind_of(skull), NOTHING);
        assert_int_equal(world_harm_to(1), world_tuning()->monsters[MONSTER_SKULL].damage);
        assert_int_equal(harm_taken() > 0, !is_shot);
    }
}

static Monster *meet_elite(Trait trait, float distance) {
    Monster *monster = meet(MONSTER_SKELETON, distance, "elite");
    monster->trait = trait;
    return monster;
}

static int first_blow(void) {
    world_run_until(EVENT_HIT, KIND_HERO, NOTHING);
    return harm_taken();
}

TEST(an_elite_is_stronger_never_flinches_and_leaves_gear) {
    Monster *rat = meet(MONSTER_RAT, 1.2f, "elite");
    const DungeonTuning *tuning = world_tuning();
    const MonsterTuning *plain = &tuning->monsters[MONSTER_RAT];
    assert_int_not_equal(rat->trait, TRAIT_NONE);
    rat->trait = TRAIT_SWIFT;
    assert_near(rat->health, (float)plain->health * tuning->elite.health, 0.51);
    swing();
    assert_int_not_equal(rat->mood, MOOD_STAGGERED);
    assert_near(first_blow(), (float)plain->damage * tuning->elite.damage, 0.51);
    world_put(0, vec2(15, 15), NORTH);
    world_slay(rat);
    const Floor *floor = world_floor();
    assert_true(floor->pickup_count > 0);
    assert_true(item_rarity(world_items(), floor->pickups[floor->pickup_count - 1].item) >
                RARITY_COMMON);
    assert_int_equal(meet(MONSTER_WARDEN, 9, "elite")->trait, TRAIT_NONE);
}

TEST(each_trait_of_an_elite_does_its_own_thing) {
    float distances[TRAIT_COUNT];
    int blows[TRAIT_COUNT];
    for (Trait trait = TRAIT_NONE + 1; trait < TRAIT_COUNT; trait++) {
        Monster *monster = meet_elite(trait, 12);
        world_wait(2);
        distances[trait] = distance_of(monster);
        monster = meet_elite(trait, 2);
        assert_int_equal(swing() < world_prowess().sword, trait == TRAIT_IRONHIDE);
        blows[trait] = first_blow();
        assert_int_equal(world_count(EVENT_HEAL, kind_of(monster)), trait == TRAIT_VAMPIRIC);
    }
    assert_true(distances[TRAIT_SWIFT] < distances[TRAIT_BRUTAL] - 1);
    assert_true(blows[TRAIT_BRUTAL] > blows[TRAIT_SWIFT]);
}

TEST(a_monster_is_stronger_below_its_own_depth) {
    Monster *rat = meet(MONSTER_RAT, 1.2f, "\nsetting depth=3");
    world_tuning()->elite.chance = 0;
    world_restart(1);
    memset(world_hero(0)->worn, 0, sizeof world_hero(0)->worn);
    const DungeonTuning *tuning = world_tuning();
    const MonsterTuning *plain = &tuning->monsters[MONSTER_RAT];
    assert_near(rat->health, (float)plain->health * (1 + 2 * tuning->depth.health), 0.51);
    assert_near(first_blow(), (float)plain->damage * (1 + 2 * tuning->depth.damage), 0.51);
}

static const MonsterKind BOSSES[] = {MONSTER_RAT_KING, MONSTER_WARDEN, MONSTER_LICH};

TEST(no_blow_is_heavy_enough_to_skip_a_phase_and_only_the_lichs_death_wins) {
    for (int i = 0; i < 2 * COUNT_OF(BOSSES); i++) {
        MonsterKind kind = BOSSES[i / 2];
        Monster *boss = meet(kind, 12, "");
        int phases = world_phases(kind);
        assert_int_equal(phases, kind == MONSTER_LICH ? 3 : 2);
        if (i % 2)
            boss->health = boss->full_health = 1;
        for (int phase = 1; phase < phases; phase++) {
            world_forget();
            world_doom(boss);
            world_run(1, NOTHING);
            assert_int_equal(boss->phase, phase);
            assert_near(boss->health, boss->full_health * (phases - phase) / (double)phases, 1);
            assert_int_equal(world_total(EVENT_PHASE, kind_of(boss)), phase + 1);
            assert_non_null(world_living((MonsterKind)world_nature(kind)[phase].minion));
        }
        world_slay(boss);
        assert_int_equal(world_count_living(), 0);
        world_run(ENDING_TICKS, NOTHING);
        assert_int_equal(world_outcome(), kind == MONSTER_LICH ? OUTCOME_WON : OUTCOME_RUNNING);
    }
}

// A bit for each move that it makes against a hero who is now near and now far.
static int watch_moves(Monster *boss) {
    int made = 0;
    for (int tick = 0; tick < 40 * TICKS_PER_SECOND; tick++) {
        Vec2 inwards = vec2_towards(boss->body.position, vec2(0.1f, 0));
        if (tick % (5 * TICKS_PER_SECOND) == 0)
            world_put(0, vec2_advance(boss->body.position, inwards, tick % 600 ? 2 : 8), NORTH);
        world_hero(0)->health = STURDY;
        world_forget();
        world_run(1, NOTHING);
        made |= boss->mood == MOOD_STRIKING ? 1 << boss->move : 0;
    }
    return made;
}

TEST(a_boss_makes_every_move_of_its_phase_and_no_other) {
    for (int i = 0; i < COUNT_OF(BOSSES); i++) {
        for (int phase = 0; phase < world_phases(BOSSES[i]); phase++) {
            const Nature *nature = &world_nature(BOSSES[i])[phase];
            Monster *boss = meet(BOSSES[i], 9, "");
            boss->phase = phase;
            assert_int_equal(watch_moves(boss),
                             1 << nature->attack | 1 << nature->special | 1 << nature->other);
            assert_in_range(world_count_living(), 1, 1 + 2 * nature->minions);
        }
    }
}

TEST(what_is_summoned_leaves_nothing) {
    Monster *lich = meet(MONSTER_LICH, 12, "");
    await_warning(lich, MOVE_SUMMON);
    world_run_until(EVENT_SPAWN, ANY_KIND, NOTHING);
    assert_int_equal(world_count_living(), 1 + world_nature(MONSTER_LICH)->minions);
    world_tuning()->potion_chance = 1;
    world_slay(world_monster(1));
    assert_int_equal(world_floor()->tally.count + world_floor()->pickup_count, 0);
}

RUN_TESTS(CASE(every_attack_is_announced_can_be_escaped_and_is_blocked_only_if_a_blow_or_a_missile),
          CASE(one_that_shoots_keeps_its_distance_and_a_hit_breaks_off_its_shot),
          CASE(a_spiders_web_slows_the_hero_a_while),
          CASE(a_toads_venom_leaves_the_last_point_of_health_and_a_potion_cures_it),
          CASE(a_cultist_mends_its_friends_but_not_itself_or_a_boss),
          CASE(a_slime_splits_unless_a_spell_kills_it),
          CASE(a_gator_that_charges_and_misses_reels_and_takes_double),
          CASE(a_ghoul_is_healed_by_the_harm_that_it_does_and_not_by_a_blocked_blow),
          CASE(each_kind_takes_its_share_of_steel_and_of_magic_and_less_from_the_front),
          CASE(a_golem_turns_too_slowly_to_guard_its_back),
          CASE(a_wraith_blinks_to_the_heros_side_and_an_imp_away),
          CASE(a_skull_hurts_its_friends_however_it_dies_and_the_hero_only_after_a_warning),
          CASE(an_elite_is_stronger_never_flinches_and_leaves_gear),
          CASE(each_trait_of_an_elite_does_its_own_thing),
          CASE(a_monster_is_stronger_below_its_own_depth),
          CASE(no_blow_is_heavy_enough_to_skip_a_phase_and_only_the_lichs_death_wins),
          CASE(a_boss_makes_every_move_of_its_phase_and_no_other),
          CASE(what_is_summoned_leaves_nothing))
