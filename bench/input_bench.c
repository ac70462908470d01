// What the readers cost: to refuse input past each limit, and to take input of the usual size, of
// ten times that, and of an awkward shape near the limit. Each is the whole program, under a cap of
// 512 MiB, so all of them include its start.

#include "measure.h"

#include "app/settings.h"
#include "base/assets.h"
#include "base/file.h"
#include "run/save.h"
#include "run/script.h"
#include "run/store.h"
#include "support/bulky.h"
#include "support/capped.h"
#include "support/scratch.h"
#include "support/wads.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { RUNS = 3, NEAR_LIMIT = 0, ROW_LENGTH = 40 };

static const char *path;

static Bytes tuning(int scale, Arena *arena) {
    const char *line = "loot.collection_radius=1\n";
    if (scale == NEAR_LIMIT)
        return bulky_text(arena, "", line, TUNING_MAX_SIZE / strlen(line));
    Bytes usual = asset("dungeon", "tuning.ini");
    char *text = memcpy(arena_take(arena, usual.size + 1), usual.data, usual.size);
    return bulky_text(arena, "", text, (size_t)scale);
}

static Bytes script(int scale, Arena *arena) {
    if (scale == NEAR_LIMIT)
        return bulky_text(arena, "", "1-9 up\n", SCRIPT_MAX_SIZE / strlen("1-9 up\n"));
    return bulky_text(arena, "", "@-@0 fire 0.5\n", 2000 * (size_t)scale);
}

// Rows of rooms, each with a rat in it. Near the limit, they are as large as they can be.
static Bytes floor_plan(int scale, Arena *arena) {
    int rooms = scale == NEAR_LIMIT ? 620 : 60 * scale;
    int side = scale == NEAR_LIMIT ? 39 : 6;
    int columns = 25;
    Writer text = writer_in(arena, MIB);
    write_bytes(&text, bytes_of("floor rows\nstart -489,-489\n"));
    for (int i = 0; i < rooms; i++) {
        char line[128];
        int x = -490 + i % columns * side;
        int y = -490 + i / columns * side;
        snprintf(line, sizeof line, "room %d,%d %d,%d%s\nrat %d,%d\n", x, y, x + side, y + side,
                 i == rooms - 1 ? " exit=end" : "", x + 3, y + 3);
        write_bytes(&text, bytes_of(line));
    }
    return writer_bytes(&text);
}

// Square sectors that stand apart.
static Bytes textmap(int sectors, Arena *arena) {
    Writer text = writer_in(arena, KIB * (size_t)(sectors + 1));
    write_bytes(&text,
                bytes_of("namespace=\"doom\";thing{x=64;y=64;type=1;skill3=true;single=true;}"));
    for (int i = 0; i < sectors * 4; i++) {
        char line[256];
        int sector = i / 4;
        int corner = i % 4;
        snprintf(
            line, sizeof line,
            "%svertex{x=%d;y=%d;}\nsidedef{sector=%d;}\nlinedef{v1=%d;v2=%d;sidefront=%d;%s}\n",
            corner == 0 ? "sector{heightceiling=128;}\n" : "",
            sector % ROW_LENGTH * 160 + (corner >= 2) * 128,
            sector / ROW_LENGTH * 150 + (corner == 1 || corner == 2) * 128, sector, i,
            sector * 4 + (corner + 1) % 4, i, i == 0 ? "special=11;" : "");
        write_bytes(&text, bytes_of(line));
    }
    return writer_bytes(&text);
}

static Bytes udmf(int scale, Arena *arena) {
    return bulky_wad(arena, textmap(scale == NEAR_LIMIT ? 8192 : 300 * scale, arena), 1);
}

static void write_shorts(Writer *writer, const int *values, int count) {
    for (int i = 0; i < count; i++) {
        write_u8(writer, (uint8_t)values[i]);
        write_u8(writer, (uint8_t)(values[i] >> 8));
    }
}

// The same sectors. A texture's name is four zeros.
static Bytes binary_wad(int scale, Arena *arena) {
    int count = scale == NEAR_LIMIT ? 8192 : 300 * scale;
    Writer things = writer_in(arena, KIB);
    Writer lines = writer_in(arena, MIB);
    Writer sides = writer_in(arena, MIB);
    Writer vertices = writer_in(arena, MIB);
    Writer sectors = writer_in(arena, MIB);
    write_shorts(&things, (int[]){64, 64, 0, 1, 7}, 5);
    for (int i = 0; i < count * 4; i++) {
        int sector = i / 4;
        int corner = i % 4;
        write_shorts(&vertices,
                     (int[]){sector % ROW_LENGTH * 160 + (corner >= 2) * 128,
                             sector / ROW_LENGTH * 150 + (corner == 1 || corner == 2) * 128},
                     2);
        write_shorts(&lines, (int[]){i, sector * 4 + (corner + 1) % 4, 1, i ? 0 : 11, 0, i, 0xffff},
                     7);
        write_shorts(&sides, (int[15]){[14] = sector}, 15);
        write_shorts(&sectors, (int[13]){0, 128}, corner == 0 ? 13 : 0);
    }
    const WadLump lumps[] = {{"MAP01", {0}},
                             {"THINGS", writer_bytes(&things)},
                             {"LINEDEFS", writer_bytes(&lines)},
                             {"SIDEDEFS", writer_bytes(&sides)},
                             {"VERTEXES", writer_bytes(&vertices)},
                             {"SECTORS", writer_bytes(&sectors)}};
    return wad_of_lumps(lumps, COUNT_OF(lumps));
}

// Near the limit, it has a large field that no version knows.
static Bytes stored(StoredKind kind, const Record *record, const void *value, int scale,
                    Arena *arena) {
    Writer contents = writer_in(arena, STORE_MAX_SIZE);
    fields_write(record, value, &contents);
    if (scale == NEAR_LIMIT) {
        write_u32(&contents, 0);
        write_block(&contents, bulky_text(arena, "", "?", STORE_MAX_SIZE - contents.size - KIB));
    }
    return bulky_sealed(arena, kind, writer_bytes(&contents));
}

static Bytes settings(int scale, Arena *arena) {
    Settings *value = arena_copy(arena, &DEFAULT_SETTINGS, sizeof DEFAULT_SETTINGS);
    while (value->rebound_count < scale)
        value->rebound[value->rebound_count++] = *game_for_company()->view->bindings;
    return stored(STORED_SETTINGS, &SETTINGS_RECORD, value, scale, arena);
}

static Bytes scores(int scale, Arena *arena) {
    return stored(STORED_SCORES, &SCORE_TABLE_RECORD, &(ScoreTable){.count = scale}, scale, arena);
}

static Bytes written_by(const char *format, int ticks) {
    char arguments[128];
    snprintf(arguments, sizeof arguments, "sim dungeon --bot --ticks %d %s", ticks, format);
    capped_run(arguments, path);
    return get_file(path);
}

static Bytes listed(const char *name, Bytes item, int count, int repeats, Arena *arena) {
    Writer list = writer_in(arena, (item.size + sizeof(uint64_t)) * (size_t)count);
    write_count(&list, (size_t)count);
    for (int i = 0; i < count; i++)
        write_block(&list, item);
    Writer fields = writer_in(arena, (list.size + sizeof(uint64_t)) * (size_t)repeats);
    for (int i = 0; i < repeats; i++) {
        write_u32(&fields, (uint32_t)bytes_hash(bytes_of(name)));
        write_block(&fields, writer_bytes(&list));
    }
    return writer_bytes(&fields);
}

// Near the limit, a sound save comes after as many tiny unknown fields as a reader puts up with.
static Bytes save(int scale, Arena *arena) {
    enum { UNKNOWN_FIELDS = 60, SMALLEST_FIELD = 5 };
    Bytes usual = written_by("--save", scale == 10 ? 1000000 : 3000);
    Save opened;
    if (scale != NEAR_LIMIT || save_open(&opened, usual, path, &(Error){0}) != ENVELOPE_SOUND)
        return usual;
    size_t size = (size_t)UNKNOWN_FIELDS * SMALLEST_FIELD;
    Bytes monsters = listed("monsters", (Bytes){arena_take(arena, size), size}, 640, 8, arena);
    Bytes floors = listed("floors", monsters, 10, 1, arena);
    Reader header = reader_over((Bytes){usual.data + ENVELOPE_SIZE - sizeof(uint64_t), KIB});
    Writer contents = writer_in(arena, SAVE_MAX_SIZE);
    write_block(&contents, read_block(&header));
    write_count(&contents, floors.size + opened.snapshot.size);
    write_bytes(&contents, floors);
    write_bytes(&contents, opened.snapshot);
    return bulky_sealed(arena, STORED_SAVE, writer_bytes(&contents));
}

// It is played to its end. The longest is a whole campaign.
static Bytes replay(int scale, Arena *arena) {
    (void)arena;
    return written_by("--record", scale == NEAR_LIMIT ? 1000000 : 3600 * scale);
}

typedef struct {
    const char *name;
    Bytes (*make)(int scale, Arena *arena);
} Sized;

static const Sized SIZED[] = {
    {"tuning", tuning},  {"script", script}, {"floor", floor_plan},
    {"WAD", binary_wad}, {"UDMF", udmf},     {"settings", settings},
    {"scores", scores},  {"save", save},     {"replay", replay},
};

// A child makes the file, as this process's memory would count towards the program's peak.
static void make_file(const Excess *excess, const Sized *sized, int scale) {
    fflush(stdout);
    if (fork() == 0) {
        Arena arena = {0};
        put_file(path, excess ? excess->make(excess, &arena) : sized->make(scale, &arena));
        _exit(0);
    }
    wait(NULL);
}

static Capped measure(const char *name, const char *arguments, double *kibibytes) {
    Samples times = {0};
    Capped run;
    for (int i = 0; i < RUNS; i++) {
        run = capped_run(arguments, path);
        samples_add(&times, run.milliseconds);
    }
    struct stat facts;
    *kibibytes = stat(path, &facts) == 0 ? (double)facts.st_size / KIB : 0;
    run.milliseconds = samples_median(&times);
    printf("%-36s %10.1f KiB %9.1f ms %7.1f MiB\n", name, *kibibytes, run.milliseconds,
           run.mebibytes);
    return run;
}

static void time_refusals(void) {
    double slowest = 0;
    bool all_refused = true;
    for (const Excess *excess = EXCESSES; excess < EXCESSES + EXCESS_COUNT; excess++) {
        make_file(excess, NULL, 0);
        Capped run = measure(excess->name, excess->arguments, &(double){0});
        slowest = fmax(slowest, run.milliseconds);
        if (run.status == 1 && strstr(run.message, excess->message))
            continue;
        printf("  not as expected: %s\n", run.message);
        all_refused = false;
    }
    print_verdict("the slowest refusal, in ms", slowest, "under 1000",
                  all_refused && slowest < 1000);
}

static Capped take(const Sized *sized, int scale, double *kibibytes) {
    char name[64];
    snprintf(name, sizeof name, "%s, %s", sized->name,
             scale == NEAR_LIMIT ? "largest"
             : scale == 1        ? "usual"
                                 : "larger");
    make_file(NULL, sized, scale);
    Capped run = measure(name, "check", kibibytes);
    if (run.status != 0)
        printf("  not taken: %s\n", run.message);
    return run;
}

static void time_growth(void) {
    double worst = 0;
    bool all_taken = true;
    for (const Sized *sized = SIZED; sized < SIZED + COUNT_OF(SIZED); sized++) {
        double sizes[2];
        Capped usual = take(sized, 1, &sizes[0]);
        Capped larger = take(sized, 10, &sizes[1]);
        Capped largest = take(sized, NEAR_LIMIT, &(double){0});
        double growth =
            fmax(larger.milliseconds / usual.milliseconds, larger.mebibytes / usual.mebibytes);
        worst = fmax(worst, growth / (sizes[1] / sizes[0]));
        all_taken &= usual.status == 0 && larger.status == 0 && largest.status == 0;
    }
    print_verdict("the most that cost grows, over the growth in size", worst, "at most 1.5",
                  all_taken && worst <= 1.5);
}

int main(void) {
    path = path_in(scratch_folder(), "input");
    time_refusals();
    time_growth();
    return 0;
}
