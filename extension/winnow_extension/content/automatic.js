/** Added only on sites that the user chose to have checked automatically. */

reader.followAutomatically();
