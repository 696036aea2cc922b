#include "ui/kit/layout.h"

const Box BOXES[] = {BOX_ROWS};
