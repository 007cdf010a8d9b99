#include "engine/solver/weights.h"

const struct lead_weights LEAD_WEIGHTS[2] =
    {
        [LLIURE] =
            {
                .plain = {146, 79, 105, -23, -21, -49},
                .trump = {68, 125, 18, -3, 8, 15},
                .points = {10, 19, 10, -14, -28, -18},
                .rank = {2, 5, 1, -1, -1, -3},
                .length = {-6, 5, -3, -2, -12, -7},
                .partners_best_points = {-6, 12, -3, 15, 1, -2},
                .rivals_least_points = {25, 10, 16, -4, -1, -2},
                .second_choices = -61,
                .fourth_choices = -53,
                .under_own_master = -40,
                .sets_up_master = 27,
                .rivals_master_points = -2,
                .prepares_ruff = 7,
                .trump_surplus = -7,
                .close_precedent = 96,
                .distant_precedent = 131,
            },
        [OBLIGADA] =
            {
                .plain = {187, 94, 132, -37, -15, -52},
                .trump = {84, 126, 2, 6, 0, -3},
                .points = {7, 23, 7, -13, -28, -16},
                .rank = {4, 2, 2, -3, 0, -2},
                .length = {-2, -1, -1, -3, -4, -14},
                .partners_best_points = {-12, 18, 9, 13, 3, -4},
                .rivals_least_points = {20, 12, 24, -4, -5, -1},
                .second_choices = -55,
                .fourth_choices = -53,
                .under_own_master = -41,
                .sets_up_master = 30,
                .rivals_master_points = -5,
                .prepares_ruff = 32,
                .trump_surplus = -4,
                .close_precedent = 119,
                .distant_precedent = 139,
            },
};

const struct reply_weights REPLY_WEIGHTS[2] =
    {
        [LLIURE] =
            {
                .place = {{-2, -24, 90, 121}, {-13, -20, 128, 151}, {-5, -13, 111, 83}},
                .kind = {{-2, 0, -18, 21}, {-4, 4, -49, 0}, {17, -1, 11, -15}},
                .points = {{-31, -24, 37, 16}, {-27, -28, -4, 12}, {-47, -35, 25, -3}},
                .rank = {{-7, -4, -4, 1}, {-4, -4, -4, -4}, {-12, -5, 5, -4}},
                .master = {{-15, -16, -102, -98}, {-17, 2, -58, -91}, {-60, -24, -87, -32}},
                .length = 0,
                .prepares_ruff = 75,
                .bares_points = -17,
                .rivals_are_void = 38,
                .under_own_master = 51,
                .close_precedent = {16, 28, 31},
                .distant_precedent = {14, 11, 28},
            },
        [OBLIGADA] =
            {
                .place = {{-9, 1, 96, 113}, {-44, 14, 117, 137}, {27, 15, 96, 60}},
                .kind = {{8, -36, -1, 39}, {-44, 15, -57, -3}, {4, -14, 7, 9}},
                .points = {{-32, -38, 31, 17}, {-42, -28, 4, 14}, {-39, -44, 17, -1}},
                .rank = {{-4, -9, -2, 3}, {-5, -5, -6, -6}, {-8, -3, 3, -2}},
                .master = {{16, 28, -120, -132}, {10, 26, -53, -113}, {-39, -51, -65, 26}},
                .length = -3,
                .prepares_ruff = 84,
                .bares_points = -16,
                .rivals_are_void = 18,
                .under_own_master = 50,
                .close_precedent = {28, 13, 20},
                .distant_precedent = {21, 15, 32},
            },
};
