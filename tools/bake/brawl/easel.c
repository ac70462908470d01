#include "easel.h"

enum { BLOB_CORNERS = 9 };

static void write_point(Easel *easel, char command, Vec2 point) {
    fprintf(easel->out, "%c%.1f %.1f", command, (double)point.x, (double)point.y);
}

// The curve passes through the middle of every side.
static void write_curve(Easel *easel, const Vec2 *points, int count) {
    write_point(easel, 'M', vec2_lerp(points[count - 1], points[0], 0.5f));
    for (int i = 0; i < count; i++) {
        write_point(easel, 'Q', points[i]);
        write_point(easel, ' ', vec2_lerp(points[i], points[(i + 1) % count], 0.5f));
    }
    fputc('Z', easel->out);
}

void easel_begin(Easel *easel) {
    const IslandPlan *plan = easel->plan;
    fprintf(easel->out,
            "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' fill='none'"
            " stroke-linejoin='round' stroke-linecap='round'><defs>\n",
            ISLAND_WIDTH, ISLAND_HEIGHT);
    for (int id = 0; id < plan->outline_count; id++) {
        Outline outline = plan->outlines[id];
        fprintf(easel->out, "<path id='shape%d' d='", id);
        write_curve(easel, plan->points + outline.first, outline.count);
        fputs("'/>\n", easel->out);
    }
    fputs("<clipPath id='land'>", easel->out);
    for (int id = 0; id < plan->outline_count; id++) {
        if (plan->outlines[id].ground == GROUND_SEA)
            fprintf(easel->out, "<use href='#shape%d'/>", id);
    }
    fputs("</clipPath></defs>\n", easel->out);
}

void easel_end(Easel *easel) {
    fputs("</svg>\n", easel->out);
}

void easel_clip_to_land(Easel *easel) {
    fputs("<g clip-path='url(#land)'>\n", easel->out);
}

void easel_clip(Easel *easel, const Shape *shape, int drop) {
    int serial = easel->clip_count++;
    fprintf(easel->out,
            "<clipPath id='clip%d'><use href='#shape%d' y='%d'/></clipPath>"
            "<g clip-path='url(#clip%d)'>\n",
            serial, shape->id, drop, serial);
}

void easel_unclip(Easel *easel) {
    fputs("</g>\n", easel->out);
}

void easel_shape(Easel *easel, const Shape *shape, int drop, const char *style) {
    fprintf(easel->out, "<use href='#shape%d' y='%d'%s/>\n", shape->id, drop, style);
}

void easel_polygon(Easel *easel, const Vec2 *points, int count, const char *style) {
    fputs("<path d='", easel->out);
    for (int i = 0; i < count; i++)
        write_point(easel, i == 0 ? 'M' : 'L', points[i]);
    fprintf(easel->out, "Z'%s/>\n", style);
}

void easel_ellipse(Easel *easel, Vec2 centre, Vec2 radii, const char *style) {
    fprintf(easel->out, "<ellipse cx='%.1f' cy='%.1f' rx='%.1f' ry='%.1f'%s/>\n", (double)centre.x,
            (double)centre.y, (double)radii.x, (double)radii.y, style);
}

void easel_blob(Easel *easel, Vec2 centre, Vec2 radii, const char *style) {
    Vec2 corners[BLOB_CORNERS];
    for (int i = 0; i < BLOB_CORNERS; i++) {
        float reach = rng_between(&easel->rng, 0.78f, 1.22f);
        Vec2 way = vec2_from_angle(TAU * (float)i / BLOB_CORNERS);
        corners[i] = vec2_advance(centre, vec2(way.x * radii.x, way.y * radii.y), reach);
    }
    fputs("<path d='", easel->out);
    write_curve(easel, corners, BLOB_CORNERS);
    fprintf(easel->out, "'%s/>\n", style);
}

void easel_stamp(Easel *easel, Vec2 at, float scale, const char *drawing) {
    fprintf(easel->out, "<g transform='translate(%.1f %.1f) scale(%.2f)'>%s</g>\n", (double)at.x,
            (double)at.y, (double)scale, drawing);
}
