/* The table screen: what each button does while a round is played.
 *
 * Its subject is CONTROL_RESUME if the round was already under way; otherwise the deal is shown. */
#ifndef UI_TABLE_SCREEN_H
#define UI_TABLE_SCREEN_H

#include "ui/navigation.h"
#include "ui/table/table.h"

void enter_table(Ui *ui, Table *table);

void update_table(Ui *ui, Table *table);

/* Between turns the focus waits in the hand, where a stray press does no harm. */
void settle_table(Ui *ui, Table *table);

void draw_table(const Ui *ui, const Table *table);

#endif
