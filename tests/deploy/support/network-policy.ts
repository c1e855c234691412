import ipaddr from 'ipaddr.js';

export type Labels = Record<string, string>;

interface Selector {
  matchLabels?: Labels;
  matchExpressions?: { key: string; operator: string; values: string[] }[];
}

interface Peer {
  podSelector?: Selector;
  namespaceSelector?: Selector;
  ipBlock?: { cidr: string; except?: string[] };
}

interface Rule {
  from?: Peer[];
  to?: Peer[];
  ports?: { port: number }[];
}

export interface PolicySpec {
  podSelector?: Selector;
  policyTypes?: string[];
  ingress?: Rule[];
  egress?: Rule[];
}

/** The labels of a pod in our namespace, an outside address, or another namespace's labels. */
export type Endpoint = Labels | { address: string } | { namespace: Labels };

export function matches(selector: Selector, labels: Labels): boolean {
  const { matchLabels = {}, matchExpressions = [] } = selector;
  return (
    Object.entries(matchLabels).every(([key, value]) => labels[key] === value) &&
    matchExpressions.every(({ key, operator, values }) => {
      if (operator !== 'In') throw new Error(`These tests cannot follow ${operator}`);
      return values.includes(labels[key]);
    })
  );
}

const isPod = (endpoint: Endpoint): endpoint is Labels =>
  !('address' in endpoint || 'namespace' in endpoint);

function isPeer({ podSelector, namespaceSelector, ipBlock }: Peer, endpoint: Endpoint): boolean {
  if (isPod(endpoint)) return podSelector !== undefined && matches(podSelector, endpoint);
  if ('namespace' in endpoint) {
    return namespaceSelector !== undefined && matches(namespaceSelector, endpoint.namespace);
  }
  const holds = (cidr: string): boolean =>
    ipaddr.parse(endpoint.address).match(ipaddr.parseCIDR(cidr));
  return ipBlock !== undefined && holds(ipBlock.cidr) && !ipBlock.except?.some(holds);
}

/** Kubernetes' rule: once a policy selects a pod for a direction, only what some policy lists passes. */
export function allows(
  policies: PolicySpec[],
  from: Endpoint,
  to: Endpoint,
  port: number,
): boolean {
  const passes = (type: 'Ingress' | 'Egress', own: Endpoint, other: Endpoint): boolean => {
    if (!isPod(own)) return true;
    const selecting = policies.filter(
      ({ podSelector, policyTypes }) => policyTypes.includes(type) && matches(podSelector, own),
    );
    const rules = selecting.flatMap(
      (policy) => policy[type === 'Ingress' ? 'ingress' : 'egress'] ?? [],
    );
    return (
      selecting.length === 0 ||
      rules.some(
        (rule) =>
          (rule.ports?.some((each) => each.port === port) ?? true) &&
          ((rule.from ?? rule.to)?.some((peer) => isPeer(peer, other)) ?? true),
      )
    );
  };
  return passes('Egress', from, to) && passes('Ingress', to, from);
}
