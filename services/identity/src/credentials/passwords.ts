import { randomUUID } from 'node:crypto';
import { invalidInput, lengthOf, ownAccountErrors, passwordTooShort } from '@coldspot/contracts';
import { Injectable } from '@nestjs/common';
import { hash, verify } from '@node-rs/argon2';
import type { User } from '../accounts/user.entity';
import { IdentitySettings } from '../config';

/** OWASP's first choice of costs. The library's algorithm is Argon2id. */
const COSTS = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

/** Keyboards differ in how they compose an accent; the password is the same. */
const canonical = (password: string): string => password.normalize('NFC');

@Injectable()
export class Passwords {
  private readonly decoy = hash(randomUUID(), COSTS);

  constructor(private readonly settings: IdentitySettings) {}

  /** The operator's minimum holds for new passwords only, so raising it locks nobody out. */
  hashNew(password: string, tooShort = passwordTooShort): Promise<string> {
    const min = this.settings.PASSWORD_MIN_LENGTH;
    if (lengthOf(password) < min) throw invalidInput({ password: tooShort(min) });
    return hash(canonical(password), COSTS);
  }

  /** A wrong one is the field's fault and not a 401, which would say that the session had ended. */
  async confirm({ passwordHash }: User, password: string, field: string): Promise<void> {
    if (!(await this.matches(password, passwordHash))) throw ownAccountErrors.wrong_password(field);
  }

  /** Takes as long without a hash as with one, so timing does not tell who has an account. */
  async matches(password: string, passwordHash: string | undefined): Promise<boolean> {
    return verify(passwordHash ?? (await this.decoy), canonical(password));
  }
}
