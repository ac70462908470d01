// The canopy: a grove of crowns over each corner where four screens meet, and its shadow.
#pragma once

#include "canvas.h"

void trees_grow(Canvas *canvas);
