/* The two lines under the table: what just happened, and what to do now. */
#ifndef UI_NEWS_H
#define UI_NEWS_H

#include "ui/model.h"

const char *news_text(const App *app);
const char *advice_text(const App *app);

#endif
