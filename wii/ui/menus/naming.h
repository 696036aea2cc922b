/* Writing the name of the seat that is the subject, on the screen's keyboard or a real one. */
#ifndef UI_MENUS_NAMING_H
#define UI_MENUS_NAMING_H

#include "ui/navigation.h"

typedef struct {
    bool capitals;
} Naming;

void enter_naming(Ui *ui, Naming *naming);
void update_naming(Ui *ui, Naming *naming);
void draw_naming(const Ui *ui, const Naming *naming);

#endif
