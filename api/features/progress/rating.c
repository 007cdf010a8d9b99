#include "api/features/progress/rating.h"

#include <math.h>

static const double FIRST_MU = 25;
static const double FIRST_SIGMA = 25.0 / 3;
static const double BETA = 25.0 / 6;     /* how much one performance varies */
static const double TAU = 25.0 / 300;    /* how much skill may drift between games */
static const double LEAST_SHRINK = 1e-4; /* keeps a variance above zero */
static const double CAUTION = 3;         /* how many sigmas under mu the rating is */
static const double POINTS_PER_MU = 25;

struct rating rating_of_newcomer(void)
{
    return (struct rating){FIRST_MU, FIRST_SIGMA};
}

static double variance_of(struct rating rating)
{
    return rating.sigma * rating.sigma + TAU * TAU;
}

struct rating rating_after(const struct rating before[SEATS], int seat, int winner)
{
    double mu[TEAMS] = {0};
    double variance[TEAMS] = {0};
    for (int i = 0; i < SEATS; i++) {
        mu[seat_team(i)] += before[i].mu;
        variance[seat_team(i)] += variance_of(before[i]);
    }
    int team = seat_team(seat);
    double spread = sqrt(variance[0] + variance[1] + TEAMS * BETA * BETA);
    double expected = 1 / (1 + exp((mu[1 - team] - mu[team]) / spread));
    double result = winner == DRAW ? 0.5 : winner == team;
    double own = variance_of(before[seat]);
    double learnt = own * sqrt(variance[team]) / pow(spread, 3) * expected * (1 - expected);
    return (struct rating){
        .mu = before[seat].mu + own / spread * (result - expected),
        .sigma = sqrt(own * fmax(1 - learnt, LEAST_SHRINK)),
    };
}

struct rating rating_without(struct rating rating, int change, double sigma_change)
{
    return (struct rating){rating.mu - change / POINTS_PER_MU - CAUTION * sigma_change,
                           rating.sigma - sigma_change};
}

int rating_shown(struct rating rating)
{
    return (int)lround(1000 + POINTS_PER_MU * (rating.mu - CAUTION * rating.sigma));
}
