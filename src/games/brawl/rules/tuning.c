// The keys of tuning.ini, with their ranges.

#include "games/brawl/rules/step.h"

static const Field FIELDS[] = {
    FIELD_INT("brawl.match.rounds", BrawlTuning, rounds, 1, 99),
    FIELD_FLOAT("brawl.match.countdown", BrawlTuning, countdown, 0, 60),
    FIELD_FLOAT("brawl.match.tally", BrawlTuning, tally, 1, 60),

    FIELD_INT("brawl.champion.health", BrawlTuning, champion.health, 1, 10000),
    FIELD_FLOAT("brawl.champion.speed", BrawlTuning, champion.speed, 0, 1200),
    FIELD_FLOAT("brawl.champion.ice_grip", BrawlTuning, champion.ice_grip, 1, 100),
    FIELD_FLOAT("brawl.champion.notice", BrawlTuning, champion.notice, 0, 5000),

    FIELD_FLOAT("brawl.attack.cooldown", BrawlTuning, attack.cooldown, 0.05, 60),
    FIELD_FLOAT("brawl.attack.charge_time", BrawlTuning, attack.charge_time, 0.05, 60),
    FIELD_INT("brawl.attack.damage", BrawlTuning, attack.damage, 0, 10000),
    FIELD_INT("brawl.attack.charged_damage", BrawlTuning, attack.charged_damage, 0, 10000),
    FIELD_FLOAT("brawl.attack.range", BrawlTuning, attack.range, 1, 2000),
    FIELD_FLOAT("brawl.attack.charged_range", BrawlTuning, attack.charged_range, 1, 2000),
    FIELD_FLOAT("brawl.attack.speed", BrawlTuning, attack.speed, 100, 5000),

    FIELD_FLOAT("brawl.shield.drain", BrawlTuning, shield.drain, 0, 1000),
    FIELD_FLOAT("brawl.shield.hit_cost", BrawlTuning, shield.hit_cost, 0, 100),
    FIELD_FLOAT("brawl.shield.recharge", BrawlTuning, shield.recharge, 0, 1000),
    FIELD_FLOAT("brawl.shield.rest", BrawlTuning, shield.rest, 0, 60),
    FIELD_FLOAT("brawl.shield.speed", BrawlTuning, shield.speed, 0, 100),

    FIELD_FLOAT("brawl.meters.special", BrawlTuning, meters.needs[ABILITY_SPECIAL], 1, 10000),
    FIELD_FLOAT("brawl.meters.ultimate", BrawlTuning, meters.needs[ABILITY_ULTIMATE], 1, 10000),
    FIELD_FLOAT("brawl.meters.per_second", BrawlTuning, meters.per_second, 0, 10000),
    FIELD_FLOAT("brawl.meters.per_damage", BrawlTuning, meters.per_damage, 0, 100),

    FIELD_FLOAT("brawl.kram.inversion", BrawlTuning, kram.inversion, 0, 60),
    FIELD_FLOAT("brawl.kram.pool_range", BrawlTuning, kram.pool_range, 0, 2000),
    FIELD_FLOAT("brawl.kram.pool_radius", BrawlTuning, kram.pool_radius, 10, 1000),
    FIELD_FLOAT("brawl.kram.pool_time", BrawlTuning, kram.pool_time, 0.1, 60),
    FIELD_FLOAT("brawl.kram.pool_speed", BrawlTuning, kram.pool_speed, 0, 100),

    FIELD_INT("brawl.luar.daggers", BrawlTuning, luar.daggers, 1, 32),
    FIELD_INT("brawl.luar.damage", BrawlTuning, luar.damage, 0, 10000),
    FIELD_FLOAT("brawl.luar.invisibility", BrawlTuning, luar.invisibility, 0, 60),

    FIELD_FLOAT("brawl.usollip.parry", BrawlTuning, usollip.parry, 0, 60),
    FIELD_FLOAT("brawl.usollip.parry_arc", BrawlTuning, usollip.parry_arc, 0, 360),
    FIELD_FLOAT("brawl.usollip.dash_speed", BrawlTuning, usollip.dash_speed, 300, 5000),
    FIELD_INT("brawl.usollip.dash_damage", BrawlTuning, usollip.dash_damage, 0, 10000),
    FIELD_INT("brawl.usollip.blast_damage", BrawlTuning, usollip.blast_damage, 0, 10000),
    FIELD_FLOAT("brawl.usollip.blast_radius", BrawlTuning, usollip.blast_radius, 0, 1000),

    FIELD_FLOAT("brawl.dracir.spread", BrawlTuning, dracir.spread, 0, 120),
    FIELD_INT("brawl.dracir.damage", BrawlTuning, dracir.damage, 0, 10000),
    FIELD_INT("brawl.dracir.recall_damage", BrawlTuning, dracir.recall_damage, 0, 10000),

    FIELD_INT("brawl.power_ups.at_start", BrawlTuning, power_ups.at_start, 0, 16),
    FIELD_FLOAT("brawl.power_ups.gap", BrawlTuning, power_ups.gap, 0.1, 3600),
    FIELD_FLOAT("brawl.power_ups.rage", BrawlTuning, power_ups.rage, 0, 3600),
    FIELD_FLOAT("brawl.power_ups.rage_factor", BrawlTuning, power_ups.rage_factor, 1, 10),
    FIELD_FLOAT("brawl.power_ups.shield", BrawlTuning, power_ups.shield, 0, 1000),
    FIELD_INT("brawl.power_ups.shield_stacks", BrawlTuning, power_ups.shield_stacks, 1, 10),
    FIELD_FLOAT("brawl.power_ups.charge", BrawlTuning, power_ups.charge, 0, 10000),

    FIELD_FLOAT("brawl.storm.wait", BrawlTuning, storm.wait, 0.1, 3600),
    FIELD_FLOAT("brawl.storm.closing", BrawlTuning, storm.closing, 0.1, 3600),
    FIELD_INT("brawl.storm.damage", BrawlTuning, storm.damage, 1, 10000),
    FIELD_INT("brawl.storm.damage_growth", BrawlTuning, storm.damage_growth, 0, 10000),

    FIELD_INT("brawl.hazards.lava_damage", BrawlTuning, hazards.lava_damage, 0, 10000),
    FIELD_INT("brawl.hazards.vent_damage", BrawlTuning, hazards.vent_damage, 0, 10000),
    FIELD_FLOAT("brawl.hazards.vent_period", BrawlTuning, hazards.vent_period, 2, 60),

    FIELD_CHOICE("brawl.bots.seat_1", BrawlTuning, bots.levels[0], BRAWL_LEVEL_NAMES),
    FIELD_CHOICE("brawl.bots.seat_2", BrawlTuning, bots.levels[1], BRAWL_LEVEL_NAMES),
    FIELD_CHOICE("brawl.bots.seat_3", BrawlTuning, bots.levels[2], BRAWL_LEVEL_NAMES),
    FIELD_CHOICE("brawl.bots.seat_4", BrawlTuning, bots.levels[3], BRAWL_LEVEL_NAMES),
    FIELD_INT("brawl.bots.watched", BrawlTuning, bots.watched, 1, 4),
};
const Record BRAWL_TUNING_RECORD = RECORD(BrawlTuning, FIELDS);
