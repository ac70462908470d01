#include "gfx/target.h"

void target_release(Target *target) {
    glDeleteFramebuffers(1, &target->drawn);
    glDeleteFramebuffers(1, &target->resolved);
    glDeleteRenderbuffers(COUNT_OF(target->buffers), target->buffers);
    *target = (Target){0};
}

static void attach(const Target *target, GLuint *buffer, GLenum attachment, int samples) {
    glGenRenderbuffers(1, buffer);
    glBindRenderbuffer(GL_RENDERBUFFER, *buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples,
                                     attachment == GL_DEPTH_ATTACHMENT ? GL_DEPTH_COMPONENT24
                                                                       : GL_RGBA8,
                                     target->width, target->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, *buffer);
}

static void build(Target *target) {
    glGenFramebuffers(1, &target->drawn);
    glBindFramebuffer(GL_FRAMEBUFFER, target->drawn);
    attach(target, &target->buffers[0], GL_COLOR_ATTACHMENT0, target->samples);
    attach(target, &target->buffers[1], GL_DEPTH_ATTACHMENT, target->samples);
    if (target->samples == 0)
        return;
    glGenFramebuffers(1, &target->resolved);
    glBindFramebuffer(GL_FRAMEBUFFER, target->resolved);
    attach(target, &target->buffers[2], GL_COLOR_ATTACHMENT0, 0);
}

void target_begin(Target *target, Gfx *gfx, int width, int height, int samples) {
    gfx_suspend(gfx);
    if (width != target->width || height != target->height || samples != target->samples) {
        target_release(target);
        *target = (Target){width, height, .samples = samples};
        build(target);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, target->drawn);
    glViewport(0, 0, width, height);
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_BLEND);
    glEnable(GL_DEPTH_TEST);
    glDepthMask(GL_TRUE);
}

void target_end(Target *target, Gfx *gfx, Rect area) {
    int width = target->width;
    int height = target->height;
    glDisable(GL_DEPTH_TEST);
    if (target->samples > 0) {
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target->resolved);
        glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT,
                          GL_NEAREST);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, target->resolved);
    }
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    Rect pixels = gfx_window_area(gfx, area);
    glBlitFramebuffer(0, 0, width, height, round_to_int(pixels.x), round_to_int(pixels.y),
                      round_to_int(rect_right(pixels)), round_to_int(rect_bottom(pixels)),
                      GL_COLOR_BUFFER_BIT, GL_LINEAR);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    gfx_resume(gfx);
}
