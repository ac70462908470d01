#include "games/dungeon/map/statement.h"

static const char *const KEY_NAMES[SAY_KEY_COUNT] = {
    "floor",   "ceiling", "light",  "trim",   "to",     "steps", "width",  "height", "radius",
    "corners", "facing",  "z",      "value",  "keys",   "speed", "wait",   "red",    "green",
    "blue",    "depth",   "wave",   "chance", "phase",  "walls", "ground", "roof",   "sides",
    "face",    "step",    "needs",  "holds",  "key",    "name",  "moves",  "fight",  "exit",
    "look",    "locked",  "remote", "elite",  "secret",
};

enum { REACH = 500, USUAL_CORNERS = 8 };

static const NumberRule RULES[SAY_WALLS] = {
    [SAY_FLOOR] = {"floor", -REACH, REACH, false},
    [SAY_CEILING] = {"ceiling", -REACH, REACH, false},
    [SAY_LIGHT] = {"light", 0, 20, false},
    [SAY_TRIM] = {"trim", 0, 50, false},
    [SAY_TO] = {"to", -REACH, REACH, false},
    [SAY_STEPS] = {"steps", 1, 64, true},
    [SAY_WIDTH] = {"width", 0.1, 100, false},
    [SAY_HEIGHT] = {"height", 0.1, 100, false},
    [SAY_RADIUS] = {"radius", 0.2, 100, false},
    [SAY_CORNERS] = {"corners", 3, MAX_CORNERS, true},
    [SAY_FACING] = {"facing", -360, 360, false},
    [SAY_Z] = {"z", 0, 50, false},
    [SAY_VALUE] = {"value", 1, 10000, true},
    [SAY_KEYS] = {"keys", 0, 9, true},
    [SAY_SPEED] = {"speed", 0.1, 50, false},
    [SAY_WAIT] = {"wait", 0, 600, false},
    [SAY_RED] = {"red", 0, 50, false},
    [SAY_GREEN] = {"green", 0, 50, false},
    [SAY_BLUE] = {"blue", 0, 50, false},
    [SAY_DEPTH] = {"depth", 1, DEEPEST, true},
    [SAY_WAVE] = {"wave", 1, MAX_WAVES, true},
    [SAY_CHANCE] = {"chance", 0, 1, false},
    [SAY_PHASE] = {"phase", 0, 1, false},
};

static bool read_number(Text text, NumberRule rule, Place place, float *value, Error *error) {
    double number = 0;
    bool read = text_to_number(text, rule, place, &number, error);
    *value = (float)number;
    return read;
}

static bool read_point(Statement *statement, Text word, Error *error) {
    Text x;
    Text y;
    if (!text_split(word, ',', &x, &y))
        return fail_at(error, statement->place, "'%.*s' is no point; write X,Y, such as 4,2.5",
                       TEXT_QUOTE(word));
    if (statement->points.count == MAX_CORNERS)
        return fail_at(error, statement->place, "more than %d points", MAX_CORNERS);
    Vec2 *point = &statement->points.corners[statement->points.count++];
    return read_number(x, (NumberRule){"x", -REACH, REACH, false}, statement->place, &point->x,
                       error) &&
           read_number(y, (NumberRule){"y", -REACH, REACH, false}, statement->place, &point->y,
                       error);
}

static bool read_item(Text name, const Items *items, Place place, int *tag, Error *error) {
    const char *names[MAX_ITEM_KINDS];
    int count = 0;
    for (int i = 0; i < items->count; i++) {
        if (!is_affix(&items->kinds[i]))
            names[count++] = items->kinds[i].name;
    }
    *tag = text_tag(name);
    return text_to_choice(name, "item", names, count, place, &(int){0}, error);
}

static bool read_value(Statement *statement, Key key, Text value, const Items *items,
                       Error *error) {
    static const char *const EXITS[] = {[EXIT_NONE] = "none", "town", "end", "up", "down"};
    Place place = statement->place;
    int *choice = &statement->choices[key];
    if ((key >= SAY_LOCKED) != (value.length == 0))
        return fail_at(error, place, key >= SAY_LOCKED ? "%s takes no value" : "write %s=VALUE",
                       KEY_NAMES[key]);
    if (key < SAY_WALLS)
        return read_number(value, RULES[key], place, &statement->numbers[key], error);
    if (key < SAY_STEP) {
        bool known = text_to_choice(value, "material", MATERIAL_NAMES + 1, MATERIAL_COUNT - 1,
                                    place, choice, error);
        ++*choice;
        return known;
    }
    if (key < SAY_HOLDS)
        return text_to_choice(value, "step", STORY_NAMES, STORY_STEP_COUNT, place, choice, error);
    if (key < SAY_NAME)
        return read_item(value, items, place, choice, error);
    if (key == SAY_EXIT)
        return text_to_choice(value, "exit", EXITS, COUNT_OF(EXITS), place, choice, error);
    if (key == SAY_LOOK)
        return text_to_choice(value, "look", LOOK_NAMES, LOOK_COUNT, place, choice, error);
    *choice = text_tag(value);
    return true;
}

// Takes the next word together with any that a comma or an equals sign joins to it.
static Text next_phrase(Text *rest) {
    Text phrase = text_next_word(rest);
    for (Text ahead = *rest; phrase.length > 0; *rest = ahead) {
        Text next = text_next_word(&ahead);
        char last = phrase.start[phrase.length - 1];
        if (next.length == 0 ||
            (last != ',' && last != '=' && *next.start != ',' && *next.start != '='))
            break;
        phrase.length = (size_t)(next.start - phrase.start) + next.length;
    }
    return phrase;
}

bool statement_read(Statement *statement, Text verb, Text rest, uint64_t allowed,
                    const Items *items, Error *error) {
    statement->points.count = 0;
    statement->given = 0;
    for (Text word; (word = next_phrase(&rest)).length > 0;) {
        if (word.start[0] <= '9') {
            if (!read_point(statement, word, error))
                return false;
            continue;
        }
        Text value = {word.start, 0};
        text_split(word, '=', &word, &value);
        int key;
        if (!text_to_choice(word, "key", KEY_NAMES, SAY_KEY_COUNT, statement->place, &key, error))
            return false;
        if (!(allowed >> key & 1) || says(statement, (Key)key))
            return fail_at(error, statement->place, "%.*s takes %s %s", TEXT_QUOTE(verb),
                           allowed >> key & 1 ? "only one" : "no", KEY_NAMES[key]);
        statement->given |= (uint64_t)1 << key;
        if (!read_value(statement, (Key)key, value, items, error))
            return false;
    }
    return true;
}

Outline outline_ring(Vec2 centre, float radius, int corners) {
    Outline ring = {.count = corners};
    for (int i = 0; i < corners; i++)
        ring.corners[i] =
            vec2_advance(centre, vec2_from_angle(((float)i + 0.5f) * TAU / (float)corners), radius);
    return ring;
}

Outline outline_path(Vec2 from, Vec2 to, float width) {
    Vec2 aside = vec2_scale(vec2_right(vec2_towards(from, to)), width / 2);
    return (Outline){4,
                     {vec2_subtract(from, aside), vec2_subtract(to, aside), vec2_add(to, aside),
                      vec2_add(from, aside)}};
}

bool statement_outline(const Statement *statement, Outline *outline, Error *error) {
    const Vec2 *points = statement->points.corners;
    int count = statement->points.count;
    if (count != 1 && (says(statement, SAY_RADIUS) || says(statement, SAY_CORNERS)))
        return fail_at(error, statement->place, "radius and corners go with one point, not %d",
                       count);
    if (count != 2 && says(statement, SAY_WIDTH))
        return fail_at(error, statement->place, "width goes with two points, not %d", count);
    if (count == 1 && says(statement, SAY_RADIUS))
        *outline = outline_ring(points[0], statement->numbers[SAY_RADIUS],
                                (int)number_or(statement, SAY_CORNERS, USUAL_CORNERS));
    else if (count == 2 && says(statement, SAY_WIDTH))
        *outline = outline_path(points[0], points[1], statement->numbers[SAY_WIDTH]);
    else if (count == 2)
        *outline = (Outline){
            4, {points[0], {points[1].x, points[0].y}, points[1], {points[0].x, points[1].y}}};
    else
        *outline = statement->points;
    return fabsf(outline_turning(outline)) > 0.01f ||
           fail_at(error, statement->place,
                   "this shape has no area; give two corners of a box, two ends and a width, a "
                   "centre and a radius, or three or more corners");
}
