/* Exit codes. Scripts depend on them. */
#ifndef PTCONF_STATUS_H
#define PTCONF_STATUS_H

enum status {
	STATUS_OK = 0,
	STATUS_ERROR_STANDS = 1,
	STATUS_BAD_INPUT = 2,
	STATUS_STEP_FAILED = 3,
	STATUS_DID_NOT_HOLD = 4,
	STATUS_REFUSED = 5,
	STATUS_WOULD_CHANGE = 6,
};

/* The status that takes precedence. The order, highest first, is 2, 3, 5, 4, 6, 1, 0. */
static inline enum status status_worst(enum status a, enum status b)
{
	static const int rank[] = { 0, 1, 6, 5, 3, 4, 2 };

	return rank[a] >= rank[b] ? a : b;
}

#endif
