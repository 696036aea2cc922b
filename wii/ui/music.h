/* Which music is to play, from what everyone at the table can see. */
#ifndef UI_MUSIC_H
#define UI_MUSIC_H

#include "ui/navigation.h"
#include "ui/table/table.h"

/* A Music, or NONE. Whatever is opened over the table keeps its piece, at ease. */
int choose_music(const Ui *ui, const Table *table);

#endif
