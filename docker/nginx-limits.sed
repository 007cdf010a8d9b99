# Sets the limits in /etc/nginx/nginx.conf, which a file in conf.d cannot. A proxied socket takes
# two connections, and one worker may be given every socket: Debian's 768 would do for about 380.
/^[[:space:]]*worker_rlimit_nofile[[:space:]]/d
/^[[:space:]]*events[[:space:]]*{/i\
worker_rlimit_nofile 66000;
s/worker_connections[[:space:]][^;]*;/worker_connections 65536;/
