/* The two lines under the table: what just happened, and what to do now. */
#ifndef UI_TABLE_NEWS_H
#define UI_TABLE_NEWS_H

#include "ui/table/table.h"

const char *news_text(const Canvas *canvas, const Table *table);
const char *advice_text(const Canvas *canvas, const Table *table);
void draw_news(Canvas *canvas, const Table *table);

#endif
