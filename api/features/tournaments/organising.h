/* A championship as a whole: its settings, its organisers, its clock and its log. */
#ifndef API_FEATURES_TOURNAMENTS_ORGANISING_H
#define API_FEATURES_TOURNAMENTS_ORGANISING_H

#include "api/http/request.h"

enum error tournaments_create(struct request *request);
enum error tournaments_list(struct request *request);
enum error tournaments_list_mine(struct request *request);
enum error tournaments_list_presets(struct request *request);
enum error tournaments_get(struct request *request);
enum error tournaments_update(struct request *request);
enum error tournaments_delete(struct request *request);
enum error tournaments_delete_as_staff(struct request *request);
enum error tournaments_add_organiser(struct request *request);
enum error tournaments_remove_organiser(struct request *request);
enum error tournaments_set_clock(struct request *request);
enum error tournaments_list_log(struct request *request);

#endif
