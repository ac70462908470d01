#include "app/commands/commands.h"

#include "app/online/autosave.h"
#include "app/online/console.h"
#include "app/online/headless.h"
#include "online/allowance.h"
#include "online/udp.h"
#include "run/archive.h"

#include <stdlib.h>

static const Rate LOGGED_REFUSALS = {100, 1};

// Time for the last snapshot and the players' farewells.
static const double ENDING_SECONDS = 30;

typedef struct {
    Task *task;
    Session session;
    Autosave autosave;
    Udp *udp;
    Host *host;
    Console console;
    Log log;
    int saved_at; // the tick
    Allowance refusals;
    bool wants_save;
    bool was_joined;
} Service;

static void print_news(void *context, HostNews news) {
    static const char *const TYPES[] = {"joined", "left", "refused", "chat"};
    Service *service = context;
    service->wants_save |= news.type == HOST_JOINED || news.type == HOST_LEFT;
    service->was_joined |= news.type == HOST_JOINED;
    Json json;
    if ((news.type == HOST_REFUSED &&
         !allowance_spend(&service->refusals, LOGGED_REFUSALS, platform_seconds())) ||
        !log_begin(&service->log, TYPES[news.type], &json))
        return;
    if (*news.name || news.type != HOST_REFUSED)
        json_string(&json, "name", news.name);
    if (news.reason)
        json_string(&json, "reason", news.reason);
    if (news.text)
        json_string(&json, news.type == HOST_CHAT ? "text" : "message", news.text);
    log_end(&service->log, &json);
}

static void print_listening(Service *service) {
    Json json;
    if (!log_begin(&service->log, "listening", &json))
        return;
    json_int(&json, "port", udp_port(service->udp));
    log_end(&service->log, &json);
}

static bool begin_game(Service *service) {
    Task *task = service->task;
    const Arguments *arguments = &task->arguments;
    Autosave *autosave = &service->autosave;
    const void *tuning = tuner_tuning(&task->tuner, arguments->game).values;
    if (autosave->has_failed)
        return fail(&task->error, "quarters: a server needs an autosave; try another --data-dir");
    if (task->outside.content)
        return fail(&task->error, "%s: made on an outside map, which guests do not have",
                    arguments->load);
    Save stored;
    bool has_stored = autosave->file.size > 0 && save_open(&stored, autosave->file, autosave->name,
                                                           &task->error) == ENVELOPE_SOUND;
    const Save *save = task->save;
    if (!save && has_stored && !arguments->is_new &&
        (!arguments->seeded || arguments->seed == stored.header.seed)) {
        fputs("quarters: going on from the autosave; --new begins another game\n", stderr);
        save = &stored;
    }
    if (!save) {
        session_start(&service->session, arguments->seeded ? arguments->seed : platform_entropy(),
                      tuning);
        return true;
    }
    if (has_stored && bytes_equal(save->snapshot, stored.snapshot))
        autosave_adopt(autosave);
    return session_load(&service->session, save, tuning, &task->error) &&
           (!session_is_over(&service->session) ||
            fail(&task->error, "%s: that game is over", save->source));
}

static void save_if_due(Service *service) {
    const Session *session = &service->session;
    int tick = runner_facts(session->runner)->tick;
    // Not while a character is half made, nor more often than the disk can follow.
    int rest = host_is_needed(service->host) ? TICKS_PER_SECOND / 2 : 0;
    if (!service->wants_save || usher_is_busy(&session->usher) || session_is_over(session) ||
        tick - service->saved_at < rest)
        return;
    autosave_write(&service->autosave, session->runner);
    service->wants_save = false;
    service->saved_at = tick;
}

static void tell_trouble(void *context, StoreTrouble trouble, const char *detail) {
    (void)context;
    (void)trouble;
    log_remark("quarters: a replay is not kept: %s", detail);
}

static void keep_replay(Service *service) {
    Session *session = &service->session;
    Arena arena = {0};
    Bytes replay = archive_finish(session->recorder, session->runner,
                                  (ReplayNotes){.ranked = true, .shared = true}, &arena);
    if (service->was_joined)
        archive_keep((Archive){tell_trouble, NULL}, replay);
    arena_release(&arena);
}

// The file that --record names gets the first part.
static void begin_next_replay(Service *service) {
    Task *task = service->task;
    keep_replay(service);
    if (task->arguments.record) {
        log_remark("quarters: %s is full; the recording goes on in the data folder",
                   task->arguments.record);
        if (!task_write_run(task, &service->session))
            log_remark("%s", task->error.message);
        task->arguments.record = NULL;
    }
    recorder_begin(service->session.recorder, service->session.runner);
}

static void run(Service *service) {
    Session *session = &service->session;
    double due = platform_seconds();
    for (double playing_at = due; !headless_is_stopping();) {
        double now = headless_await_tick(&due, 1);
        ConsoleWish wish = console_poll(&service->console, service->host, session->runner);
        service->wants_save |= wish == CONSOLE_SAVE;
        host_listen(service->host, now);
        // With nobody there, the game's time stands still.
        bool is_needed = host_is_needed(service->host);
        if (is_needed)
            session_tick(session, (Command){0});
        service->wants_save |= is_needed && session_wants_autosave(session);
        host_flush(service->host);
        if (recorder_has_ended(session->recorder))
            begin_next_replay(service);
        log_flush(&service->log);
        save_if_due(service);
        storage_report();
        playing_at = session_is_over(session) ? playing_at : now;
        if (wish == CONSOLE_STOP ||
            (session_is_over(session) && (!is_needed || now - playing_at > ENDING_SECONDS)))
            return;
    }
}

static bool open_doors(Service *service, const char *password) {
    Task *task = service->task;
    const Arguments *arguments = &task->arguments;
    Identity identity;
    char own_key[CLAIM_KEY_CAPACITY] = "";
    if (identity_load(&identity, true, &task->error))
        identity_spell(identity.public_key, own_key);
    session_take_over(&service->session, own_key);
    service->udp = udp_listen(&task->arena, arguments->bind,
                              arguments->port == USUAL_PORT_WANTED ? USUAL_PORT : arguments->port,
                              &task->error);
    if (!service->udp)
        return fail(&task->error, "quarters: %s", task->error.message);
    service->host = host_open(&task->arena, (HostDesc){&service->session, udp_wire(service->udp),
                                                       password, own_key, print_news, service});
    udp_advertise(service->udp, host_advert, service->host);
    return host_wait(service->host) ||
           fail(&task->error, "quarters: not enough memory for the password's key");
}

// Whoever is still there leaves first, so that the save holds them as they will come back.
static bool close_down(Service *service) {
    Session *session = &service->session;
    while (usher_is_busy(&session->usher) && !session_is_over(session))
        session_tick(session, (Command){0});
    if (!session_is_over(session))
        autosave_write(&service->autosave, session->runner);
    keep_replay(service);
    return task_write_run(service->task, session);
}

int command_serve(Task *task) {
    const Arguments *arguments = &task->arguments;
    const char *given = getenv("QUARTERS_PASSWORD");
    bool is_given = given && *given;
    char password[PASSWORD_CAPACITY];
    if (is_given && !password_check(given, &task->error)) {
        error_set(&task->error, "quarters: QUARTERS_PASSWORD: %s", task->error.message);
        return EXIT_USAGE;
    }
    if (!is_given)
        password_make_up(password);

    Service *service = ARENA_NEW(&task->arena, Service);
    service->task = task;
    service->console.log = &service->log;
    service->session =
        session_create(&task->arena, (SessionDesc){arguments->game->rules, .recorded = true,
                                                   .linked = true, .unattended = true});
    autosave_open(&service->autosave, &task->arena, arguments->game->rules->name);
    headless_catch_signals();
    bool opened = begin_game(service) && open_doors(service, is_given ? given : password);
    if (opened) {
        if (!is_given)
            fprintf(stderr, "password: %s\n", password);
        print_listening(service);
        run(service);
    }
    if (service->host)
        host_close(service->host);
    udp_close(service->udp);
    bool written = opened && close_down(service);
    bool saved = autosave_close(&service->autosave);
    if (written && !saved)
        error_set(&task->error, "quarters: the game could not be saved");
    return written && saved ? EXIT_DONE : EXIT_FAILED;
}
