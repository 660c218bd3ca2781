AC_PREREQ([2.69])
AC_INIT([ptconf], [0.1.0])
AC_CONFIG_SRCDIR([tui/main.c])
AC_CONFIG_AUX_DIR([build-aux])

dnl Autoconf removes core dumps after each test, and would complain about our core/ every time.
rm () {
	for word do
		shift
		test "x$word" = xcore || set -- "$[]@" "$word"
	done
	command rm "$[]@"
}

AM_INIT_AUTOMAKE([1.14 foreign subdir-objects -Wall -Werror])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_SYS_LARGEFILE
AM_PROG_AR
AC_PROG_RANLIB

m4_ifndef([PKG_CHECK_MODULES], [m4_fatal([the pkg-config macros are missing: install pkgconf])])
PKG_PROG_PKG_CONFIG

AC_ARG_ENABLE([static], [AS_HELP_STRING([--enable-static], [link one file that needs no libraries])])
AS_IF([test "x$enable_static" = xyes], [STATIC=-static PKG_CONFIG="$PKG_CONFIG --static"])
AC_SUBST([STATIC])

PKG_CHECK_MODULES([NCURSES], [ncursesw >= 6.0])
PKG_CHECK_MODULES([YAML], [yaml-0.1 >= 0.1.7])
PKG_CHECK_MODULES([JANSSON], [jansson >= 2.11])
PKG_CHECK_MODULES([PCRE2], [libpcre2-8 >= 10.32])

AS_IF([test "x$enable_static" = xyes], [
	AC_MSG_CHECKING([for static libraries])
	usual_LIBS=$LIBS
	LIBS="-static $NCURSES_LIBS $YAML_LIBS $JANSSON_LIBS $PCRE2_LIBS $LIBS"
	AC_LINK_IFELSE([AC_LANG_PROGRAM], [AC_MSG_RESULT([yes])],
		[AC_MSG_ERROR([--enable-static needs the .a files of libc, ncursesw, libyaml, Jansson and PCRE2])])
	LIBS=$usual_LIBS])

dnl ncurses asks for feature macros that would fight with our _GNU_SOURCE.
NCURSES_CFLAGS=`echo "$NCURSES_CFLAGS" | sed 's/-D_[[A-Z_]]*SOURCE[[=0-9]]*//g'`

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat warnings as errors])])
AS_IF([test "x$enable_werror" = xyes], [WERROR=-Werror])
AC_SUBST([WERROR])

dnl Only `make check` needs these. It counts what it cannot run as skipped.
PKG_CHECK_MODULES([CMOCKA], [cmocka], [have_cmocka=yes], [have_cmocka=no])
AM_CONDITIONAL([HAVE_CMOCKA], [test "$have_cmocka" = yes])
AC_ARG_VAR([PYTHON], [a Python 3 with pytest and PyYAML, for the tests])
AC_CHECK_PROGS([PYTHON], [python3], [python3])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
