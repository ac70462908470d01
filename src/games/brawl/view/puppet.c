// A champion's jointed parts, posed from what they are doing. All four share one skeleton.

#include "games/brawl/view/view.h"

enum { FACE_CALM, FACE_BLINK, FACE_SHOUT, FACE_HURT, FACE_OUT, FACE_AWAY };

static const Vec2 HIPS[2] = {{-9, -20}, {10, -20}};
static const Vec2 WAIST = {0, -20};

// From the waist.
static const Vec2 SHOULDERS[2] = {{-19, -27}, {19, -27}};
static const Vec2 NECK = {0, -34};

static const float ARM_LENGTH = 24;

// As if facing right. Angles turn clockwise, so an arm swings forwards with a negative one.
typedef struct {
    float hop, lean, nod, tail;
    float legs[2], lifts[2], arms[2]; // trailing, and leading
    Vec2 squash;
    int face;
    float weapon; // its size, in the trailing hand
} Pose;

typedef struct {
    Gfx *gfx;
    Vec2 origin, scale;
    float topple;
    Colour tint;
} Stand;

static Vec2 turned(Vec2 v, float angle) {
    Vec2 way = vec2_from_angle(angle);
    return vec2_advance(vec2_scale(way, v.x), vec2_right(way), v.y);
}

static void put(Stand stand, const Sprite *sprite, Vec2 joint, float angle, float size) {
    float side = stand.scale.x < 0 ? -1 : 1;
    joint = turned(joint, stand.topple);
    sprite_stretch(stand.gfx, sprite,
                   vec2_add(stand.origin, vec2(joint.x * stand.scale.x, joint.y * stand.scale.y)),
                   vec2_scale(stand.scale, size), (angle + stand.topple) * side, stand.tint);
}

static Pose moving(const Scene *scene, const Fighter *fighter, float stride, int seat) {
    const BrawlTuning *tuning = scene->given.tuning;
    float pace = min_float(vec2_length(fighter->velocity) * TICKS_PER_SECOND /
                               max_float(tuning->champion.speed, 1) * 1.6f,
                           1);
    float forwards = fighter->velocity.x * cosine(fighter->aim) < 0 ? -1 : 1;
    float across = sine(TAU * stride) * pace;
    float rise = cosine(TAU * stride) * pace * forwards;
    float breath = swing(scene, 0.6f, (float)seat) * (1 - pace);
    return (Pose){
        .hop = 7 * fabsf(across) + breath,
        .lean = 0.13f * pace * forwards,
        .nod = 0.05f * across - 0.06f * pace * forwards + 0.02f * breath,
        .tail = 0.42f * pace + 0.14f * sine(2 * TAU * stride) * pace + 0.04f * breath,
        .legs = {0.95f * across, -0.95f * across},
        .lifts = {7 * max_float(-rise, 0), 7 * max_float(rise, 0)},
        .arms = {0.45f - 0.6f * across + 0.05f * breath, -0.45f + 0.7f * across - 0.05f * breath},
        .squash = {1, 1 + 0.012f * breath},
        .face = (beat(scene, 8) + 7 * seat) % 30 == 0 ? FACE_BLINK : FACE_CALM,
        .weapon = 0.8f,
    };
}

static void add_fighting(Pose *pose, const Scene *scene, const Fighter *fighter,
                         const Acting *acting) {
    float charge = brawl_charge(fighter, scene->given.tuning);
    float thrown = fading(scene, acting->threw_at, 0.3f);
    float cast = fading(scene, acting->cast_at, 0.45f);
    if (fighter->is_charging) {
        pose->arms[0] = 1.3f + 0.8f * charge + (charge == 1 ? 0.06f * swing(scene, 9, 0) : 0);
        pose->arms[1] = -1.3f;
        pose->lean -= 0.2f * charge;
        pose->weapon += 0.35f * charge;
        pose->face = charge == 1 ? FACE_SHOUT : pose->face;
    }
    if (thrown > 0) {
        float follow = min_float(2 * thrown, 1);
        pose->arms[0] = lerp(pose->arms[0], -1.5f, follow);
        pose->arms[1] = lerp(pose->arms[1], 0.5f, follow);
        pose->lean += 0.26f * thrown;
        pose->weapon *= 1 - follow;
        pose->face = FACE_SHOUT;
    }
    if (cast > 0 || fighter->parry > 0 || fighter->is_dashing) {
        pose->arms[0] = 1.9f;
        pose->arms[1] = -1.8f;
        pose->hop += 22 * sine(PI * cast);
        pose->lean += fighter->is_dashing ? 0.5f : 0;
        pose->face = FACE_SHOUT;
    }
    if (fighter->is_shielding) {
        pose->arms[0] = -1.1f;
        pose->arms[1] = -1.5f;
        pose->squash = vec2(1.05f, 0.92f);
    }
}

static Pose pose_of(const Scene *scene, const Acting *acting, int seat) {
    const Brawl *sight = sight_of(scene, seat);
    const Fighter *fighter = fighter_of(scene, seat);
    Pose pose = moving(scene, fighter, acting->stride, seat);
    if (!is_alive(fighter))
        return (Pose){.arms = {2, -2}, .legs = {0.5f, -0.6f}, .squash = {1, 1}, .face = FACE_OUT};
    add_fighting(&pose, scene, fighter, acting);
    if (sight->stage >= STAGE_TALLY && !fighter->is_charging) {
        pose.hop += 26 * fabsf(swing(scene, 1.1f, 0));
        pose.arms[0] = 2.1f + 0.25f * swing(scene, 2.2f, 0);
        pose.arms[1] = -pose.arms[0];
        pose.face = FACE_SHOUT;
    }
    float hurt = fading(scene, acting->hurt_at, 0.3f);
    pose.lean -= 0.3f * hurt;
    pose.squash = vec2(pose.squash.x + 0.16f * hurt, pose.squash.y - 0.14f * hurt);
    pose.face = hurt > 0 ? FACE_HURT : pose.face;
    pose.nod += fighter->inverted > 0 ? 0.2f * swing(scene, 2, 0) : 0;
    return pose;
}

void puppet_draw(const BrawlView *view, const Scene *scene, int seat, Vec2 at, float size,
                 Colour tint) {
    const Fighter *fighter = fighter_of(scene, seat);
    Kind champion = sight_of(scene, seat)->players[seat].champion;
    const Sprite *const *parts = view->parts[champion];
    Pose pose = pose_of(scene, &view->acting[seat], seat);
    Vec2 aim = vec2_from_angle(fighter->aim);
    bool away = aim.y < -0.8f && is_alive(fighter) && sight_of(scene, seat)->stage < STAGE_TALLY;
    float fall = is_alive(fighter) ? 0 : 1 - fading(scene, view->acting[seat].died_at, 0.6f);
    Stand stand = {view->desc.gfx, raised(at, pose.hop + 90 * sine(PI * fall) + 18 * fall),
                   vec2((aim.x < -0.05f ? -size : size) * pose.squash.x, size * pose.squash.y),
                   -1.5f * fall, tint};

    Vec2 neck = vec2_add(WAIST, turned(NECK, pose.lean));
    Vec2 shoulders[2];
    if (!away)
        put(stand, parts[PART_TAIL], neck, pose.tail, 1);
    for (int side = 0; side < 2; side++) {
        shoulders[side] = vec2_add(WAIST, turned(SHOULDERS[side], pose.lean));
        put(stand, parts[PART_LEG], raised(HIPS[side], pose.lifts[side]), pose.legs[side], 1);
    }
    put(stand, parts[PART_ARM], shoulders[1], pose.arms[1], 1);
    put(stand, parts[PART_BODY] + away, WAIST, pose.lean, 1);
    if (away)
        put(stand, parts[PART_TAIL], neck, pose.tail, 1);
    put(stand, parts[PART_HEAD] + (away ? FACE_AWAY : pose.face), neck, pose.lean + pose.nod, 1);

    Vec2 fist = vec2_add(shoulders[0], turned(vec2(0, ARM_LENGTH), pose.arms[0]));
    float blade = pose.arms[0] + 0.8f * PI;
    put(stand, paint_find(view, BRAWL_KIND_NAMES[weapon_of(champion)]),
        vec2_advance(fist, vec2_from_angle(blade), 14 * pose.weapon), blade, pose.weapon);
    put(stand, parts[PART_ARM], shoulders[0], pose.arms[0], 1);
}
