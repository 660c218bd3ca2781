/* The part of the command line that is ccmake's. */
#ifndef PTCONF_ARGS_CCMAKE_H
#define PTCONF_ARGS_CCMAKE_H

#include "core/workspace/workspace.h"
#include "tui/text/page.h"

/* Takes the word at **argv, and the next one too if that is its value. NO if the word is not
 * ccmake's; UNKNOWN if it is, and the error says what is wrong. */
enum truth ccmake_parse(struct arena *arena, char *const **argv, struct cmake_arguments *arguments,
			struct error *error);

/* ptconf's own spelling of -help, /V and the like; any other word as it is. */
const char *ccmake_respell(const char *word);

/* Whether the word asks for a part of CMake's manual, as --help-variable does. */
bool ccmake_wants_manual(const char *word);

void ccmake_describe(struct page *page);

#endif
