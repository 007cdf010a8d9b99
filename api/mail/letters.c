#include "api/mail/letters.h"

#include <stdlib.h>

#include "api/base/buffer.h"

struct wording {
    const char *subject;
    const char *opening;
    const char *closing;
};

static const struct {
    const char *name;
    const char *lifetime; /* the wordings repeat it */
    struct wording in[LANGUAGE_COUNT];
} kinds[LETTER_KIND_COUNT] = {
    [LETTER_VERIFY_EMAIL] =
        {"verify_email",
         "24 hours",
         {[CATALAN] = {"Confirma la teva adreça a Botifarra",
                       "Per afegir aquesta adreça al teu compte, escriu aquest codi a l'aplicació:",
                       "Caduca d'aquí a 24 hores. Si no l'has demanat tu, ignora aquest missatge."},
          [SPANISH] =
              {"Confirma tu dirección en Botifarra",
               "Para añadir esta dirección a tu cuenta, escribe este código en la aplicación:",
               "Caduca en 24 horas. Si no lo has pedido tú, ignora este mensaje."},
          [ENGLISH] = {"Confirm your address for Botifarra",
                       "To add this address to your account, enter this code in the app:",
                       "It expires in 24 hours. If you did not ask for it, ignore this message."}}},
    [LETTER_RESET_PASSWORD] =
        {"reset_password",
         "1 hour",
         {[CATALAN] = {"Tria una contrasenya nova per a Botifarra",
                       "Per triar una contrasenya nova, escriu aquest codi a l'aplicació:",
                       "Caduca d'aquí a una hora. No el donis a ningú. Si no l'has demanat tu, "
                       "ignora aquest missatge: la contrasenya no ha canviat."},
          [SPANISH] = {"Elige una contraseña nueva para Botifarra",
                       "Para elegir una contraseña nueva, escribe este código en la aplicación:",
                       "Caduca en una hora. No se lo des a nadie. Si no lo has pedido tú, ignora "
                       "este mensaje: la contraseña no ha cambiado."},
          [ENGLISH] =
              {"Choose a new password for Botifarra",
               "To choose a new password, enter this code in the app:",
               "It expires in an hour. Give it to nobody. If you did not ask for it, ignore "
               "this message: your password has not changed."}}},
    [LETTER_PASSWORD_CHANGED] =
        {"password_changed",
         "24 hours",
         {[CATALAN] =
              {"La teva contrasenya de Botifarra ha canviat",
               "La contrasenya del teu compte ha canviat, i s'ha tancat la sessió als altres "
               "dispositius.",
               "Si no has estat tu, demana'n una de nova ara mateix des de l'aplicació."},
          [SPANISH] = {"Tu contraseña de Botifarra ha cambiado",
                       "La contraseña de tu cuenta ha cambiado, y se ha cerrado la sesión en los "
                       "demás dispositivos.",
                       "Si no has sido tú, pide una nueva ahora mismo desde la aplicación."},
          [ENGLISH] =
              {"Your Botifarra password has changed",
               "Your account's password has changed, and other devices have been logged out.",
               "If it was not you, ask for a new one in the app right away."}}},
    [LETTER_EMAIL_CHANGED] =
        {"email_changed",
         "24 hours",
         {[CATALAN] = {"La teva adreça a Botifarra ha canviat",
                       "Aquesta adreça ja no és la del teu compte.",
                       "Si no has estat tu, entra-hi i canvia la contrasenya ara mateix."},
          [SPANISH] = {"Tu dirección en Botifarra ha cambiado",
                       "Esta dirección ya no es la de tu cuenta.",
                       "Si no has sido tú, entra y cambia la contraseña ahora mismo."},
          [ENGLISH] = {"Your address for Botifarra has changed",
                       "This address no longer belongs to your account.",
                       "If it was not you, log in and change your password right away."}}},
};

static const struct {
    const char *greeting;
    const char *link;
    const char *help;
} phrases[LANGUAGE_COUNT] = {
    [CATALAN] = {"Hola,", "O obre aquest enllaç:", "Ajuda:"},
    [SPANISH] = {"Hola,", "O abre este enlace:", "Ayuda:"},
    [ENGLISH] = {"Hello,", "Or open this link:", "Help:"},
};

const char *letter_kind_name(enum letter_kind kind)
{
    return kinds[kind].name;
}

const char *letter_lifetime(enum letter_kind kind)
{
    return kinds[kind].lifetime;
}

const char *letter_subject(const struct letter *letter)
{
    return kinds[letter->kind].in[letter->language].subject;
}

const char *letter_body(struct arena *arena, const struct policy *policy,
                        const struct letter *letter)
{
    const struct wording *wording = &kinds[letter->kind].in[letter->language];
    struct buffer body = {0};
    buffer_printf(&body, "%s %s\n\n%s\n\n", phrases[letter->language].greeting, letter->username,
                  wording->opening);
    if (letter->code)
        buffer_printf(&body, "    %s\n\n", letter->code);
    /* After a #, the code reaches no web server's log. */
    if (letter->code && policy->mail.link_url)
        buffer_printf(&body, "%s\n%s#%s=%s\n\n", phrases[letter->language].link,
                      policy->mail.link_url, kinds[letter->kind].name, letter->code);
    buffer_printf(&body, "%s\n", wording->closing);
    if (policy->support_email)
        buffer_printf(&body, "\n%s %s\n", phrases[letter->language].help, policy->support_email);
    return arena_own(arena, body.data, free);
}
