#include "audio/staff.h"

#include "base/maths.h"

#include <ctype.h>
#include <string.h>

static const NumberRule LENGTH = {"a length", 1, 1024, true};
static const NumberRule REPEAT = {"a repeat", 1, 256, true};
static const NumberRule TRANSPOSITION = {"a transposition", -48, 48, true};

void staff_open(Staff *staff, const Score *score, DefinitionKind kind) {
    staff->score = score;
    staff->kind = kind;
    staff->part_count = 0;
    staff->count = 0;
}

bool staff_add_part(Staff *staff, const Instrument *instrument, Place place, Error *error) {
    if (staff->part_count == STAFF_MAX_PARTS)
        return fail_at(error, place, "more than %d parts play together", STAFF_MAX_PARTS);
    staff->parts[staff->part_count++] =
        (Part){.instrument = instrument, .place = place, .first = staff->count, .usual_steps = 1};
    return true;
}

static bool add_note(Staff *staff, Part *part, Note note, Place place, Error *error) {
    if (staff->count == STAFF_MAX_NOTES)
        return fail_at(error, place, "this makes more than %d notes", STAFF_MAX_NOTES);
    if (note.pitch < 0 || note.pitch > PITCH_HIGHEST)
        return fail_at(error, place, "a note is too %s to play", note.pitch < 0 ? "low" : "high");
    if (part->instrument)
        note.instrument = part->instrument;
    note.start += part->steps;
    staff->notes[staff->count++] = note;
    part->count++;
    return true;
}

static bool advance(Part *part, int steps, Place place, Error *error) {
    part->steps += steps;
    return part->steps <= STAFF_MAX_STEPS ||
           fail_at(error, place, "this lasts more than %d steps", STAFF_MAX_STEPS);
}

static bool add_sound(Staff *staff, Part *part, Sound sound, int semitones, Place place,
                      Error *error) {
    for (int i = 0; i < sound.count; i++) {
        Note note = sound.notes[i];
        note.pitch += semitones;
        if (!add_note(staff, part, note, place, error))
            return false;
    }
    return advance(part, sound.steps, place, error);
}

// Takes `mark` and the number after it off the end of `word`. Changes nothing if there is none.
static bool take_suffix(Text *word, char mark, NumberRule rule, int *value, Place place,
                        Error *error) {
    Text digits;
    double number;
    if (!text_split(*word, mark, word, &digits))
        return true;
    if (!text_to_number(digits, rule, place, &number, error))
        return false;
    *value = (int)number;
    return true;
}

// Reads C4, Fs4 or Bb3, or the x of a drum that has no pitch.
static bool read_pitch(Text name, int *pitch) {
    static const char LETTERS[OCTAVE] = {'C', 0, 'D', 0, 'E', 'F', 0, 'G', 0, 'A', 0, 'B'};
    if (text_is(name, "x")) {
        *pitch = PITCH_A4;
        return true;
    }
    if (name.length < 2 || name.length > 3)
        return false;
    const char *letter = memchr(LETTERS, name.start[0], sizeof LETTERS);
    int accidental = (name.start[1] == 's') - (name.start[1] == 'b');
    char octave = name.start[name.length - 1];
    if (!letter || !isdigit((uint8_t)octave) || (name.length == 3 && accidental == 0))
        return false;
    *pitch = (octave - '0' + 1) * OCTAVE + (int)(letter - LETTERS) + accidental;
    return true;
}

static bool write_chord(Staff *staff, Part *part, Text chord, int steps, Place place,
                        Error *error) {
    Note note = {.steps = steps, .soft = chord.start[chord.length - 1] == '?'};
    Text rest = {chord.start, chord.length - note.soft};
    for (bool more = true; more;) {
        Text name = rest;
        more = text_split(rest, ',', &name, &rest);
        if (!read_pitch(name, &note.pitch))
            return fail_at(error, place,
                           "cannot read '%.*s'; expected a note such as C4, Fs4 or Bb3",
                           TEXT_QUOTE(chord));
        if (!add_note(staff, part, note, place, error))
            return false;
    }
    return advance(part, steps, place, error);
}

static bool write_tie(Staff *staff, Part *part, int steps, Place place, Error *error) {
    int tied = 0;
    for (; tied < part->count; tied++) {
        Note *note = &staff->notes[staff->count - 1 - tied];
        if (note->start + note->steps != part->steps)
            break;
        note->steps += steps;
    }
    if (tied == 0)
        return fail_at(error, place, "a tie must follow a note");
    return advance(part, steps, place, error);
}

// A pattern, or in music a section, with any transposition after its name.
static bool write_name(Staff *staff, Part *part, Text name, Place place, Error *error) {
    int up = 0;
    int down = 0;
    if (!take_suffix(&name, '+', TRANSPOSITION, &up, place, error) ||
        !take_suffix(&name, '-', TRANSPOSITION, &down, place, error))
        return false;
    DefinitionKind kind = staff->kind == KIND_MUSIC ? KIND_SECTION : KIND_PATTERN;
    const Definition *found = definition_find(staff->score, kind, name);
    if (!found)
        return fail_at(error, place, "no %s '%.*s' is defined above", definition_keyword(kind),
                       TEXT_QUOTE(name));
    return add_sound(staff, part, found->sound, up - down, place, error);
}

static bool write_once(Staff *staff, Part *part, Text word, Place place, Error *error) {
    bool is_name = word.length > 1 && islower((uint8_t)word.start[0]) &&
                   (isalnum((uint8_t)word.start[1]) || word.start[1] == '_');
    if (is_name || staff->kind == KIND_MUSIC)
        return write_name(staff, part, word, place, error);

    int steps = part->usual_steps;
    if (!take_suffix(&word, ':', LENGTH, &steps, place, error))
        return false;
    if (word.length == 0) {
        part->usual_steps = steps;
        return true;
    }
    if (text_is(word, "."))
        return advance(part, steps, place, error);
    if (text_is(word, "-"))
        return write_tie(staff, part, steps, place, error);
    return write_chord(staff, part, word, steps, place, error);
}

bool staff_write(Staff *staff, Text word, Place place, Error *error) {
    if (staff->part_count == 0)
        return fail_at(error, place, "'%.*s' needs an instrument before it, such as 'lead:'",
                       TEXT_QUOTE(word));
    Part *part = &staff->parts[staff->part_count - 1];
    if (text_is(word, "|"))
        return part->steps % STEPS_PER_BAR == 0 ||
               fail_at(error, place, "a bar has %d steps, but this bar line comes after %d",
                       STEPS_PER_BAR, part->steps % STEPS_PER_BAR);

    int times = 1;
    if (!take_suffix(&word, '*', REPEAT, &times, place, error))
        return false;
    if (word.length == 0)
        return fail_at(error, place, "a repeat must be joined to what it repeats, as in C4*2");
    for (int i = 0; i < times; i++) {
        if (!write_once(staff, part, word, place, error))
            return false;
    }
    return true;
}

static bool repeat_part(Staff *staff, Part part, int steps, Error *error) {
    if (part.steps == 0 || steps % part.steps != 0)
        return fail_at(error, part.place, "a part of %d steps cannot fill a section of %d",
                       part.steps, steps);
    Sound once = {.notes = &staff->notes[part.first], .count = part.count, .steps = part.steps};
    while (part.steps < steps) {
        if (!add_sound(staff, &part, once, 0, part.place, error))
            return false;
    }
    return true;
}

// An insertion sort: it is stable, and has nothing to move in music, which is the longest kind.
static void sort_by_start(Note *notes, int count) {
    for (int i = 1; i < count; i++) {
        Note note = notes[i];
        int slot = i;
        for (; slot > 0 && notes[slot - 1].start > note.start; slot--)
            notes[slot] = notes[slot - 1];
        notes[slot] = note;
    }
}

bool staff_close(Staff *staff, Arena *arena, Sound *sound, Error *error) {
    sound->steps = 0;
    for (int i = 0; i < staff->part_count; i++)
        sound->steps = max_int(sound->steps, staff->parts[i].steps);
    for (int i = 0; i < staff->part_count && staff->kind == KIND_SECTION; i++) {
        if (!repeat_part(staff, staff->parts[i], sound->steps, error))
            return false;
    }
    sort_by_start(staff->notes, staff->count);
    sound->notes = arena_copy(arena, staff->notes, sizeof(Note) * (size_t)staff->count);
    sound->count = staff->count;
    return true;
}
