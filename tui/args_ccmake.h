/* Parses the command-line options that ptconf shares with ccmake. */
#ifndef PTCONF_ARGS_CCMAKE_H
#define PTCONF_ARGS_CCMAKE_H

#include "core/workspace/workspace.h"
#include "tui/text/page.h"

/*
 * Takes the word at **argv, and the next one too if that is its value. Returns YES on success, NO
 * if the word is not an option of ccmake, and UNKNOWN with `error` filled if its value is missing.
 */
enum truth ccmake_parse(struct arena *arena, char *const **argv, struct cmake_arguments *arguments,
			struct error *error);

/* Converts ccmake's -help, /V and the like to --help and --version. Other words are unchanged. */
const char *ccmake_respell(const char *word);

/* Whether the word asks for a part of CMake's manual, as --help-variable does. */
bool ccmake_wants_manual(const char *word);

void ccmake_describe(struct page *page);

#endif
