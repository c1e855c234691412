// Loaded into each Node program of a sandbox. It gives the program a container's view of the network:
// its own address and host name, the deployment's names, and a way only to what it may reach.
const { process } = globalThis;
const dns = process.getBuiltinModule('node:dns');
const net = process.getBuiltinModule('node:net');
const os = process.getBuiltinModule('node:os');

const { address, hostName, hosts, routes } = JSON.parse(process.env.SANDBOX_NETWORK);
const failure = (code, what) => Object.assign(new Error(`${code} ${what}`), { code });

os.hostname = () => hostName;

dns.lookup = (name, ...rest) => {
  const [done, options] = rest.reverse();
  const found = net.isIP(name) ? name : hosts[name];
  if (!found) process.nextTick(done, failure('ENOTFOUND', name));
  else if (options?.all) process.nextTick(done, null, [{ address: found, family: 4 }]);
  else process.nextTick(done, null, found, 4);
};

// These skip a pod's search domains, so in a cluster too they do not find a short name.
for (const owner of [dns, dns.Resolver.prototype]) {
  for (const method of ['resolve', 'resolve4', 'resolve6']) {
    owner[method] = (name, ...rest) => process.nextTick(rest.at(-1), failure('ENOTFOUND', name));
  }
}

const { listen } = net.Server.prototype;
net.Server.prototype.listen = function (port, host, ...rest) {
  if (host !== '0.0.0.0') throw new Error(`No other container can reach ${host}`);
  return listen.call(this, port, address, ...rest);
};

const { connect } = net.Socket.prototype;
net.Socket.prototype.connect = function (...args) {
  const [options, done] = Array.isArray(args[0]) ? args[0] : net._normalizeArgs(args);
  const isSelf = options.host === '127.0.0.1';
  const host = isSelf ? address : (hosts[options.host] ?? options.host);
  const port = isSelf ? options.port : routes[`${host}:${options.port}`];
  if (port) return connect.call(this, { ...options, host, port }, done ?? undefined);
  const refusal = failure('EHOSTUNREACH', `${options.host}:${options.port}`);
  process.stderr.write(`Blocked: ${refusal.message}\n`);
  process.nextTick(() => this.destroy(refusal));
  return this;
};
