#include "app/screens/practice.h"

#include "ui/widgets.h"

static const double COUNTDOWN_SECONDS = 3;
static const double LONGEST_FRAME = 0.25;
static const float BANNER_HEIGHT = 16;
static const float DISC_SIZE = 84;

void practice_begin(Play *play, const Runner *moment) {
    Stage *stage = &play->stage;
    const Game *game = play->desc.game;
    Error error;
    if (!session_copy(&play->session, moment, &error)) {
        shell_notify(stage->shell, "replays.broken", error.message);
        return;
    }
    play->practice.is_on = true;
    play->practice.countdown = COUNTDOWN_SECONDS;
    play->practice.tuning =
        arena_copy(&stage->arena, runner_facts(moment)->given.tuning, game->rules->tuning->size);
    session_take_over(&play->session, "");
    play_show_feed(play, session_feed(&play->session, 0), PHASE_PLAYING);
    Scene scene = stage_scene(stage);
    if (game->view->take_over)
        game->view->take_over(stage->view, &scene);
}

static bool is_counting(const Play *play) {
    return play->practice.is_on && play->practice.countdown > 0;
}

bool practice_count_down(Play *play, double seconds) {
    if (!is_counting(play))
        return false;
    play->practice.countdown -= fmin(seconds, LONGEST_FRAME);
    input_forget_gestures(&play->stage.shell->input);
    return true;
}

void practice_draw_banner(const Play *play, Rect *area) {
    if (!play->practice.is_on)
        return;
    Ui *ui = &play->stage.shell->ui;
    Rect banner = rect_cut_top(area, BANNER_HEIGHT);
    gfx_fill(ui->gfx, banner, ARCADE_SKIN.gold);
    font_draw(ui->font, word(ui->words, "practice.banner"), rect_centre(banner),
              (TextStyle){FACE_PLAIN, 8.5f, ARCADE_SKIN.ink, .align = ALIGN_CENTRE,
                          .max_width = banner.width - ROW_GAP});
}

void practice_draw_countdown(const Play *play) {
    if (!is_counting(play))
        return;
    Ui *ui = &play->stage.shell->ui;
    Rect disc = rect_around(rect_point(play->stage.area, 0.5f, 0.28f), vec2(DISC_SIZE, DISC_SIZE));
    gfx_box(ui->gfx, (Box){disc, colour_fade(ARCADE_SKIN.ink, 0.8f), DISC_SIZE / 2, .round = true});
    gfx_box(ui->gfx, (Box){disc, ARCADE_SKIN.gold, DISC_SIZE / 2, true, .outline = 2});
    font_draw(ui->font, phrase_of_number((int)ceil(play->practice.countdown)).text,
              rect_centre(disc), (TextStyle){FACE_NEON, 40, WHITE, .align = ALIGN_CENTRE});
}
