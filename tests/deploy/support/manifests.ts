import { execFileSync } from 'node:child_process';
import { programPath } from '@coldspot/testing';
import { type Document, parseAllDocuments } from 'yaml';
import { allows, type Labels, matches, type PolicySpec } from './network-policy';
import { type Container, type Environment, OWN_ADDRESS, type Plan } from './plan';

type Port = number | string;

interface ContainerSpec {
  name: string;
  image: string;
  command?: string[];
  args?: string[];
  env?: {
    name: string;
    value?: string;
    valueFrom?: {
      secretKeyRef?: { name: string; key: string; optional?: boolean };
      fieldRef?: { fieldPath: string };
    };
  }[];
  envFrom?: { configMapRef: { name: string } }[];
  ports?: { name: string; containerPort: number }[];
  volumeMounts?: { name: string; mountPath: string }[];
  readinessProbe?: {
    exec?: { command: string[] };
    httpGet?: { path: string; port: Port };
    tcpSocket?: { port: Port };
  };
}

export interface Manifest {
  kind: string;
  metadata: { name: string };
  data?: Environment;
  stringData?: Environment;
  spec?: PolicySpec & {
    selector?: Labels;
    ports?: { port: number; targetPort: Port }[];
    template?: {
      metadata: { labels: Labels };
      spec: {
        initContainers?: ContainerSpec[];
        containers: ContainerSpec[];
        volumes?: { name: string; configMap?: { name: string } }[];
      };
    };
  };
}

const rendered = new Map<string, Document[]>();

function render(overlay: string): Document[] {
  const text = execFileSync(programPath('kubectl'), ['kustomize', overlay], { encoding: 'utf8' });
  return parseAllDocuments(text);
}

/** Each call returns objects of its own, which a test may change. */
export function kustomize(overlay: string): Manifest[] {
  if (!rendered.has(overlay)) rendered.set(overlay, render(overlay));
  return rendered.get(overlay).map((document) => document.toJS());
}

export const ofKind = (all: Manifest[], ...kinds: string[]): Manifest[] =>
  all.filter(({ kind }) => kinds.includes(kind));

export const workloadsOf = (all: Manifest[]): Manifest[] =>
  all.filter(({ spec }) => spec?.template);

export function containersOf({ spec }: Manifest): ContainerSpec[] {
  return [...(spec.template.spec.initContainers ?? []), ...spec.template.spec.containers];
}

function dataOf(all: Manifest[], kind: 'ConfigMap' | 'Secret', name: string): Environment {
  const found = ofKind(all, kind).find(({ metadata }) => metadata.name === name);
  if (!found) throw new Error(`There is no ${kind} ${name}`);
  if (found.stringData || kind === 'ConfigMap') return found.stringData ?? found.data;
  return Object.fromEntries(Object.entries(found.data).map(([key, text]) => [key, atob(text)]));
}

const expand = (text: string, env: Environment): string =>
  text.replace(/\$\((\w+)\)/g, (_, name: string) => {
    if (!(name in env)) throw new Error(`${name} is used before it is set`);
    return env[name];
  });

function environmentOf(all: Manifest[], { env = [], envFrom = [] }: ContainerSpec): Environment {
  const values: Environment = {};
  for (const { configMapRef } of envFrom) {
    Object.assign(values, dataOf(all, 'ConfigMap', configMapRef.name));
  }
  for (const { name, value, valueFrom: { secretKeyRef: ref, fieldRef } = {} } of env) {
    if (ref) {
      const secret = dataOf(all, 'Secret', ref.name);
      if (ref.key in secret) values[name] = secret[ref.key];
      else if (!ref.optional) throw new Error(`The Secret ${ref.name} has no ${ref.key}`);
    } else {
      values[name] = fieldRef?.fieldPath === 'status.podIP' ? OWN_ADDRESS : expand(value, values);
    }
  }
  return values;
}

export function portOf({ name, ports = [] }: ContainerSpec, port: Port): number {
  const found = ports.find((each) => each.name === port || each.containerPort === port);
  if (!found) throw new Error(`${name} has no port ${port}`);
  return found.containerPort;
}

function probeOf(spec: ContainerSpec): string[] | undefined {
  const { exec, httpGet, tcpSocket } = spec.readinessProbe ?? {};
  if (httpGet) return ['wget', `http://127.0.0.1:${portOf(spec, httpGet.port)}${httpGet.path}`];
  if (tcpSocket) return ['nc', '127.0.0.1', String(portOf(spec, tcpSocket.port))];
  return exec?.command;
}

export const servicesOf = (all: Manifest[], workload: Manifest): Manifest[] =>
  ofKind(all, 'Service').filter(({ spec }) =>
    matches({ matchLabels: spec.selector }, workload.spec.template.metadata.labels),
  );

function containerOf(all: Manifest[], workload: Manifest, spec: ContainerSpec): Container {
  const env = environmentOf(all, spec);
  const folders: string[] = [];
  const files: Record<string, string> = {};
  for (const { name, mountPath } of spec.volumeMounts ?? []) {
    const source = workload.spec.template.spec.volumes?.find((volume) => volume.name === name);
    if (!source?.configMap) folders.push(mountPath);
    const data = source?.configMap ? dataOf(all, 'ConfigMap', source.configMap.name) : {};
    for (const [file, text] of Object.entries(data)) files[`${mountPath}/${file}`] = text;
  }
  return {
    name: workload.metadata.name,
    image: spec.image,
    entrypoint: spec.command,
    args: spec.args?.map((arg) => expand(arg, env)),
    env,
    folders,
    files,
    hostNames: servicesOf(all, workload).map(({ metadata }) => metadata.name),
    probe: probeOf(spec),
    runsOnce: workload.kind === 'Job',
  };
}

/** A store outside the cluster: the port that it is reached at, and the one that it listens on. */
export interface ManagedStore {
  container: Container;
  port: number;
  ownPort: number;
}

/** One replica of each workload. Fails when a Secret, ConfigMap, key or port does not exist. */
export function clusterPlan(all: Manifest[], managed: ManagedStore[] = []): Plan {
  const workloads = workloadsOf(all);
  const named = (name: string): Manifest =>
    workloads.find(({ metadata }) => metadata.name === name);
  const labelsOf = ({ name }: Container): Labels => named(name).spec.template.metadata.labels;
  const policies = ofKind(all, 'NetworkPolicy').map(({ spec }) => spec);
  const containers = workloads.flatMap((workload) =>
    containersOf(workload).map((spec) => containerOf(all, workload, spec)),
  );
  const ofComponent = (...components: string[]): Container[] =>
    containers.filter((each) => components.includes(labelsOf(each)['app.kubernetes.io/component']));
  const [provision, ...migrations] = ofComponent('migration');

  return {
    waves: [
      [...ofComponent('store'), ...managed.map(({ container }) => container)],
      [provision],
      migrations,
      ofComponent('service', 'gateway', 'web'),
    ],
    cli: ofComponent('cli')[0],
    route(from, to, port) {
      const store = managed.find(({ container }) => container === to);
      if (store) {
        const isOpen = allows(policies, labelsOf(from), { address: '10.1.2.3' }, port);
        return port === store.port && isOpen ? store.ownPort : undefined;
      }
      const workload = named(to.name);
      const served = servicesOf(all, workload).flatMap(({ spec }) => spec.ports);
      const target = served.find((each) => each.port === port)?.targetPort;
      const arrivesAt = target ? portOf(containersOf(workload)[0], target) : port;
      return allows(policies, labelsOf(from), labelsOf(to), arrivesAt) ? arrivesAt : undefined;
    },
  };
}
