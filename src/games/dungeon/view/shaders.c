#include "games/dungeon/view/shaders.h"

#include <stdio.h>

#define STRING_OF(...) #__VA_ARGS__
#define STRING(...) STRING_OF(__VA_ARGS__)

static const char FACE_VERTEX[] =
    "layout(location = 0) in vec3 corner;\n"
    "layout(location = 1) in vec2 corner_place;\n"
    "layout(location = 2) in vec3 face_normal;\n"
    "layout(location = 3) in vec3 light_tint_rise;\n"
    "uniform vec3 eye;\n"
    "uniform mat3 axes;\n"
    "out vec3 point;\n"
    "out vec2 place, depth_rise;\n"
    "flat out vec3 normal;\n"
    "flat out vec2 ambient_tint;\n"
    "void main() {\n"
    "    vec3 clip = (corner - eye) * axes;\n"
    "    gl_Position = vec4(clip.xy, DEPTH(clip.z), clip.z);\n"
    "    point = corner;\n"
    "    place = corner_place;\n"
    "    depth_rise = vec2((clip.z - FOG_START) / (RANGE - FOG_START), light_tint_rise.z);\n"
    "    normal = face_normal;\n"
    "    ambient_tint = light_tint_rise.xy;\n"
    "    ambient_tint.x *= 0.8 + 0.2 * normal.z + 0.2 * normal.x;\n"
    "}\n";

// Powers and exponentials are slow in software, so square roots and fractions stand in for them.
static const char FACE_FRAGMENT[] =
    "precision highp float;\n"
    "uniform sampler2D image;\n"
    "uniform vec2 size;\n"
    "uniform vec4 places[LIGHTS];\n"
    "uniform vec3 colours[LIGHTS];\n"
    "in vec3 point;\n"
    "in vec2 place, depth_rise;\n"
    "flat in vec3 normal;\n"
    "flat in vec2 ambient_tint;\n"
    "out vec4 result;\n"
    "void main() {\n"
    "    vec4 texel = texture(image, place);\n"
    "#if DECAL\n"
    "    if (texel.a < 0.1) discard;\n"
    "    texel.rgb /= texel.a;\n"
    "#endif\n"
    "    vec3 light = AMBIENT * ambient_tint.x;\n"
    "    for (int i = 0; i < LIGHTS; i++) {\n"
    "        vec3 way = places[i].xyz - point;\n"
    "        float squared = dot(way, way);\n"
    "        float within = max(1.0 - squared * places[i].w, 0.0);\n"
    "        float facing = max(dot(normal, way) * inversesqrt(squared) * 0.8 + 0.2, 0.0);\n"
    "        light += colours[i] * (within * within * facing / (1.0 + 0.35 * squared));\n"
    "    }\n"
    "    float far = clamp(depth_rise.x, 0.0, 1.0);\n"
    "    float clear = (1.0 - far) * (1.0 - far) * (1.0 - 0.6 * far);\n"
    "    vec2 off = gl_FragCoord.xy * size - 1.0;\n"
    "    float vignette = 1.0 - 0.3 * dot(off, off);\n"
    "    float shade = ambient_tint.y * min(0.35 + 0.93 * depth_rise.y, 1.0) * clear * vignette;\n"
    "    vec3 c = texel.rgb * texel.rgb * (0.74 + 0.26 * texel.rgb) * light * shade +\n"
    "             FOG * ((1.0 - clear) * (1.0 - 0.85 * far) * vignette);\n"
    "    vec3 toe = c + 0.02;\n"
    "    c *= 1.4 * c;\n"
    "    c *= toe + 0.5 * c;\n"
    "    c = sqrt(c / (c + toe * toe));\n"
    "    result = vec4(c * (1.3 - c * (0.62 - 0.32 * c)) + 0.012, 1.0);\n"
    "#if DECAL\n"
    "    result *= texel.a;\n"
    "#endif\n"
    "}\n";

static const char CARD_VERTEX[] = "layout(location = 0) in vec3 clip;\n"
                                  "layout(location = 1) in vec2 corner_place;\n"
                                  "layout(location = 2) in vec4 card_tint;\n"
                                  "layout(location = 3) in vec4 card_added;\n"
                                  "out vec2 place;\n"
                                  "flat out vec4 tint;\n"
                                  "flat out vec3 added;\n"
                                  "void main() {\n"
                                  "    gl_Position = vec4(clip.xy, DEPTH(clip.z), clip.z);\n"
                                  "    place = corner_place;\n"
                                  "    tint = card_tint * vec4(2.0, 2.0, 2.0, 1.0);\n"
                                  "    added = card_added.rgb;\n"
                                  "}\n";

static const char CARD_FRAGMENT[] = "precision highp float;\n"
                                    "uniform sampler2D image;\n"
                                    "in vec2 place;\n"
                                    "flat in vec4 tint;\n"
                                    "flat in vec3 added;\n"
                                    "out vec4 result;\n"
                                    "void main() {\n"
                                    "    vec4 texel = texture(image, place);\n"
                                    "    result = texel * tint + vec4(added * texel.a, 0.0);\n"
                                    "}\n";

static GLuint link(int lights, bool is_decal, const char *vertex, const char *fragment) {
    char definitions[512];
    snprintf(definitions, sizeof definitions,
             "#define LIGHTS %d\n#define DECAL %d\n#define RANGE %f\n"
             "#define DEPTH(z) (%f * (z) - %f)\n"
             "#define AMBIENT vec3(" STRING(AMBIENT) ")\n#define FOG vec3(" STRING(
                 FOG) ")\n"
                      "#define FOG_START " STRING(FOG_START) "\n",
             lights, is_decal, (double)SIGHT_RANGE,
             (double)((CAMERA_FAR + CAMERA_NEAR) / (CAMERA_FAR - CAMERA_NEAR)),
             (double)(2 * CAMERA_FAR * CAMERA_NEAR / (CAMERA_FAR - CAMERA_NEAR)));
    return shader_link(definitions, vertex, fragment);
}

FaceShader face_shader_build(bool is_full, bool is_decal) {
    GLuint program = link(is_full ? FULL_LIGHTS : LOW_LIGHTS, is_decal, FACE_VERTEX, FACE_FRAGMENT);
    return (FaceShader){program,
                        glGetUniformLocation(program, "eye"),
                        glGetUniformLocation(program, "axes"),
                        glGetUniformLocation(program, "size"),
                        glGetUniformLocation(program, "places"),
                        glGetUniformLocation(program, "colours")};
}

void face_shader_use(const FaceShader *shader, const Camera *camera, const Lighting *lighting,
                     Vec2 size) {
    Vec3 axes[] = {vec3_scale(camera->right, 1 / camera->spread.x),
                   vec3_scale(camera->up, 1 / camera->spread.y), camera->forward};
    struct {
        Vec3 position;
        float inverse_area;
    } places[FULL_LIGHTS];
    float colours[FULL_LIGHTS][3] = {0};
    for (int i = 0; i < FULL_LIGHTS; i++) {
        Light light = i < lighting->count ? lighting->lights[i]
                                          : (Light){.position.z = 2 * MAP_REACH, .glow.radius = 1};
        places[i].position = light.position;
        places[i].inverse_area = 1 / (light.glow.radius * light.glow.radius);
        for (int channel = 0; channel < 3; channel++)
            colours[i][channel] = light.glow.colour[channel];
    }
    glUseProgram(shader->program);
    glUniform3f(shader->eye, camera->position.at.x, camera->position.at.y, camera->position.z);
    glUniformMatrix3fv(shader->axes, 1, GL_FALSE, (const GLfloat *)axes);
    glUniform2f(shader->size, 2 / size.x, 2 / size.y);
    glUniform4fv(shader->places, lighting->limit, (const GLfloat *)places);
    glUniform3fv(shader->colours, lighting->limit, colours[0]);
}

GLuint card_shader_build(void) {
    return link(0, false, CARD_VERTEX, CARD_FRAGMENT);
}
